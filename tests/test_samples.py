"""Files written by released versions. They are never edited, and must always open."""

import json
import shutil
from pathlib import Path

import pytest

import game
from game.core import matches
from game.games.nsnations.storage import decks
from game.games.nsnations.storage.decks import CHOICES
from game.games.nsnations.storage.scores import SCORES
from game.host.load_game import SavedGame
from game.host.startup_check import SMALL_FILES
from game.host.tournament import play_out
from game.storage import replays, saves
from game.storage.settings import SETTINGS
from game.storage.window import WINDOW

SAMPLES = Path(__file__).parent / "samples"


def finish(match):
    for _ in play_out(match, [game.make_bot("normal", 0)] * match.state.players):
        pass
    return match.winners


@pytest.mark.parametrize("name", game.GAMES)
def test_a_match_of_version_1_opens_whole_and_plays_on(name):
    text = (SAMPLES / f"match-{name}-v1.json").read_text(encoding="utf-8").strip()
    match = game.loads(text)
    assert game.dumps(match) == text
    assert finish(match) is not None


@pytest.mark.parametrize("name", game.GAMES)
def test_a_save_of_version_1_resumes_with_its_past(name, tmp_path):
    path = shutil.copy(SAMPLES / f"save-{name}-v1.json", tmp_path)
    session, has_past = SavedGame(Path(path)).resume()
    assert has_past and session.can_undo
    assert (session.lineup.players[0].name, len(session.record)) == ("Zoë", 14)
    assert finish(session.match) is not None


def test_deck_choices_of_version_1_open(home):
    home.mkdir()
    shutil.copy(SAMPLES / "deck-choices-v1.json", CHOICES.path)
    assert CHOICES.read(pytest.fail).seats == ("blitz", "deck-0123456789ab")


def test_every_version_of_every_format_has_a_sample():
    latest = {module.FORMAT: module.VERSION for module in (decks, matches, replays, saves)}
    files = (SETTINGS, WINDOW, SCORES, CHOICES, *SMALL_FILES)
    latest |= {f"nuke-night-{file.name}": file.version for file in files}
    samples = [json.loads(path.read_bytes()) for path in SAMPLES.glob("*-v[0-9]*.*")]
    assert {(sample["format"], sample["version"]) for sample in samples} == {
        (kind, version) for kind, last in latest.items() for version in range(1, last + 1)
    }
