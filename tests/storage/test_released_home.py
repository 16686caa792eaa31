"""A whole data folder that version 0.1 wrote, and what that version itself read from it."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.games.nsnations.storage.decks import CHOICES, Deck, read_decks
from game.games.nsnations.storage.scores import SCORES
from game.host.load_game import SavedGame
from game.host.replay import Replay
from game.host.startup_check import SMALL_FILES
from game.storage.replays import kept_replays, replays_folder
from game.storage.saves import newest_first, saves_folder
from game.storage.settings import SETTINGS
from game.storage.statistics import STATISTICS
from game.ui.screens.records.finished_game import record_finished_game
from game.ui.screens.replays.replay_screen import watch
from tests.ui.screens.test_bad_files import GO_ON, USE, launched, texts_in

RELEASE = Path(__file__).parent.parent / "samples" / "release-1"
CONTENTS = json.loads((RELEASE / "contents.json").read_bytes())


@pytest.fixture
def released(home):
    shutil.copytree(RELEASE / "home", home)


def as_recorded(found, recorded):
    """What was found, less the fields that later versions have added."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: as_recorded(found[key], it) for key, it in recorded.items() if key in found}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return list(map(as_recorded, found, recorded))
    return found


def assert_holds(found, recorded):
    assert as_recorded(json.loads(msgspec.json.encode(found)), recorded) == recorded


def test_the_small_files_and_the_decks_hold_what_they_did(released):
    files = {
        file.name: file.read(pytest.fail) for file in (SETTINGS, SCORES, CHOICES, *SMALL_FILES)
    }
    assert_holds(files, CONTENTS["files"])
    assert_holds(read_decks(pytest.fail), CONTENTS["decks"])


def test_the_app_starts_on_it_with_no_message_and_changes_nothing(released, home):
    before = sorted(texts_in(home))
    with launched() as screen:
        assert len(screen.app.scenes) == 1 and screen.app.settings.text_size == 125
        assert {path.name for path in newest_first()} == CONTENTS["saves"].keys()
        assert {path.name for path in kept_replays()} == CONTENTS["replays"].keys()
        for path in kept_replays():
            watch(screen.app, path)
            screen.tick(0)
            assert screen.scene.playback.replay.path == path
    assert sorted(texts_in(home)) == before


@pytest.mark.parametrize("name", CONTENTS["saves"])
def test_a_save_opens_at_its_question_and_plays_on_to_the_same_end(released, screen, name):
    recorded = dict(CONTENTS["saves"][name])
    ending = recorded.pop("played_on")
    session, has_past = SavedGame(saves_folder() / name).resume()
    match = session.match
    answers = sorted(map(str, match.legal_moves(match.to_move)))
    now = {"position": match.position(), "to_move": match.to_move, "answers": answers}
    assert_holds(
        {key: now[key] if key in now else getattr(session, key) for key in recorded}, recorded
    )
    assert has_past

    def games():
        career = STATISTICS.read(pytest.fail).careers["Zoë"]
        return career.total.games + career.assisted.games + career.known_deals.games

    for player, move in ending["moves"]:
        session.apply(player, move, chosen=False)
    assert list(session.match.winners) == ending["winners"] and games() == 4
    session.save()
    record_finished_game(screen.app, session)
    screen.app.write_queue.catch_up()
    assert (games(), len(newest_first()), len(kept_replays())) == (5, 3, 5)


@pytest.mark.parametrize("name", CONTENTS["replays"])
def test_a_replay_shows_the_same_game(released, name):
    replay = Replay(replays_folder() / name)
    end = replay.match_at(replay.last)
    found = {
        "lineup": replay.lineup,
        "seed": replay.seed,
        "last": replay.last,
        "events": [len(moment.events) for moment in replay.moments],
        "middle": replay.match_at(replay.last // 2).position(),
        "end": end.position(),
        "winners": end.winners,
    }
    assert_holds(found, CONTENTS["replays"][name])


@pytest.mark.parametrize("answer", [USE, GO_ON])
def test_a_question_that_it_left_unanswered_is_asked_and_nothing_is_lost(home, answer):
    shutil.copytree(RELEASE / "unanswered", home)
    before = set(texts_in(home))
    with launched() as screen:
        assert screen.scene.title == "2 files could not be opened"
        assert screen.scene.message.count("it is cut short") == 2
        screen.click(answer.replace("copy", "copies").replace("without it", "without them"))
    assert SCORES.read(pytest.fail).wins == ({"Ann": 5} if answer == USE else {"Bo": 1})
    assert read_decks(pytest.fail) == (
        {"geese": Deck("Geese", {"kraven": 4})} if answer == USE else {}
    )
    assert before <= set(texts_in(home))
