"""A damaged file, as the player meets it: its cause, and the offer of its last good copy."""

import json
from contextlib import closing, contextmanager

import pytest

from game.games.nsnations.storage.decks import Deck, decks_folder, write_deck
from game.games.nsnations.storage.scores import SCORES, Scores
from game.games.nsnations.ui.builder.deck_library import library_of
from game.host.lineups import seat_players
from game.host.recording import replay_path
from game.storage.files import good_copy
from game.storage.lineup import Lineup
from game.storage.settings import SETTINGS, Settings
from game.storage.statistics import STATISTICS, Career, Statistics
from game.ui.app import App
from game.ui.launch import check_files
from game.ui.router import navigate
from game.ui.screens.bad_files import BadFilesScene
from game.ui.screens.title import TitleScene
from tests.host.test_replay import dealt, play, rewritten
from tests.recordings import keep_replay
from tests.ui.driver import Driver, QuickThinker

USE, GO_ON = "Use the last good copy", "Go on without it"
GEESE = Deck("Geese", {"kraven": 4})


@contextmanager
def launched():
    with closing(App(navigate, (640, 400), QuickThinker())) as app:
        app.go_home()
        check_files(app)
        app.step(0)
        yield Driver(app)


def cut_short(path):
    path.write_bytes(bad := path.read_bytes()[:-9])
    return bad


def texts_in(home):
    return [path.read_bytes() for path in home.rglob("*") if path.is_file()]


# Each writes a good file. It gives the path, and whether the app is using what the file holds.


def a_save():
    session = play(dealt("nuked"), 3)
    session.save()
    return session.path, lambda screen: screen.can_click("Continue")


def a_replay():
    keep_replay(session := play(dealt("nuked", goal=50)))
    path = replay_path(session)
    return path, lambda screen: screen.can_click(("watch", path.name))


def a_deck():
    write_deck("geese", GEESE)
    return (
        decks_folder() / "geese.json",
        lambda screen: GEESE in library_of(screen.app).own.values(),
    )


def some_settings():
    SETTINGS.write(Settings(speed=3.0))
    return SETTINGS.path, lambda screen: screen.app.settings.speed == 3


def some_statistics():
    STATISTICS.write(Statistics({"Ann": Career(streak=2)}))
    return STATISTICS.path, lambda _: "Ann" in STATISTICS.read(pytest.fail).careers


@pytest.mark.parametrize("answer", [USE, GO_ON])
@pytest.mark.parametrize("make", [a_save, a_replay, a_deck, some_settings, some_statistics])
def test_the_copy_is_offered_with_the_cause_and_neither_answer_loses_a_file(home, make, answer):
    path, is_in_use = make()
    good, bad = path.read_bytes(), cut_short(path)
    with launched() as screen:
        library_of(screen.app)  # As if the builder had been opened before the answer.
        if make is a_replay:
            screen.click("Replays")
            screen.tick(0)
        assert "cut short" in screen.scene.message
        screen.key("escape")
        screen.click(answer)
        assert not isinstance(screen.scene, BadFilesScene)
        assert is_in_use(screen) == (answer == USE)
    assert (path.parent / "unreadable" / path.name).read_bytes() == bad and good in texts_in(home)
    with launched() as screen:
        assert isinstance(screen.scene, TitleScene)


def test_an_offer_that_was_not_answered_is_made_again():
    path, is_in_use = a_save()
    cut_short(path)
    with launched() as screen:
        first = screen.scene.message
    with launched() as screen:
        assert screen.scene.message == first
        screen.key("return")
        assert is_in_use(screen)


def test_many_bad_files_make_one_question():
    made = [make() for make in (a_save, a_deck, some_settings, some_statistics)]
    for path, _ in made:
        cut_short(path)
    good_copy(STATISTICS.path).unlink()
    with launched() as screen:
        assert screen.scene.title == "4 files could not be opened"
        assert "copy of 3 of them" in screen.scene.message
        first_page = screen.pixels()
        screen.key("page down")
        assert screen.pixels() != first_page
        screen.click("Use the last good copies")
        assert [is_in_use(screen) for _, is_in_use in made] == [True, True, True, False]


def test_a_win_counted_before_the_answer_is_added_to_the_copy(screen):
    SCORES.write(Scores({"Ann": 5}))
    cut_short(SCORES.path)
    screen.app.change(SCORES, lambda scores: scores.add_win("Ann"))
    screen.tick(0)
    screen.click(USE)
    assert SCORES.read(pytest.fail).of("Ann") == 6


def test_a_deck_that_names_no_card_gives_way_to_a_copy_that_is_sound():
    path, is_in_use = a_deck()
    path.write_text(path.read_text().replace("kraven", "atlantis"))
    with launched() as screen:
        assert "does not exist, 'atlantis'" in screen.scene.message
        screen.click(USE)
        assert is_in_use(screen)


def test_a_replay_that_names_no_card_is_refused_when_it_is_watched(screen):
    path, is_listed = a_replay()
    rewritten(path, path, lambda text: text.replace(b"supply-20", b"atlantis"))
    screen.click("Replays")
    screen.click(("watch", path.name))
    assert "'atlantis'" in screen.scene.message
    screen.click(USE)
    assert is_listed(screen)
    screen.click(("watch", path.name))
    assert screen.scene.playback.replay.path == path


@pytest.mark.parametrize("answer", [USE, GO_ON])
@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"players": []}, "2 to 8 players, not 0"),
        ({"options": {"goal": 1}}, "from 50 to 400"),
        ({"players": [{"name": "A", "portrait": "nobody"}] * 2}, "no portrait 'nobody'"),
        ({"game": "clans"}, "another game"),
    ],
)
def test_a_remembered_table_that_cannot_be_seated_is_refused_and_kept(home, fields, cause, answer):
    tables = {game: Lineup(game, seat_players(["human", "hard"])) for game in ("nuked", "clans")}
    SETTINGS.write(Settings(speed=3, last_lineups=tables))
    document = json.loads(SETTINGS.path.read_text())
    document["last_lineups"]["nuked"] |= fields
    SETTINGS.path.write_text(bad := json.dumps(document))
    with launched() as screen:
        assert "Nuked table cannot be seated" in screen.scene.message
        assert cause in screen.scene.message
        screen.click(answer)
        left = Settings(
            speed=3, last_lineups=tables if answer == USE else {"clans": tables["clans"]}
        )
        assert screen.app.settings == SETTINGS.read(pytest.fail) == left
    assert (home / "unreadable" / "settings.json").read_text() == bad


def test_a_file_that_is_mended_before_the_answer_is_left_alone(home):
    path, _ = some_settings()
    mended = path.read_text().replace("3.0", "4.0")
    cut_short(path)
    with launched() as screen:
        path.write_text(mended)
        screen.click(USE)
        assert screen.app.settings.speed == 4 and not (home / "unreadable").exists()


def typed_table(game, options):
    SETTINGS.write(
        Settings(last_lineups={game: Lineup(game, seat_players(["human", "easy"]), options)})
    )


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("nuked", {"goal": 150.0, "round_limit": "9"}, {"goal": 150, "round_limit": 9}),
        ("clans", {"recycle_limit": "2.0"}, {"recycle_limit": 2}),
        ("nsnations", {"ceasefire": "true"}, {"ceasefire": True}),
        (
            "nsnations",
            {"ceasefire": 0, "scores": [1.0, "2"]},
            {"ceasefire": False, "scores": [1, 2]},
        ),
    ],
)
def test_a_table_option_is_taken_however_it_is_typed(game, typed, meant):
    typed_table(game, typed)
    with launched() as screen:
        assert isinstance(screen.scene, TitleScene)
        assert repr(screen.app.settings.last_lineups[game].options) == repr(meant)


@pytest.mark.parametrize("typed", [150.5, "many", True])
def test_a_table_option_that_is_no_whole_number_is_still_refused(typed):
    typed_table("nuked", {"goal": typed})
    with launched() as screen:
        assert f"not {typed!r}" in screen.scene.message


def test_of_very_many_unknown_settings_only_those_named_get_a_suggestion(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "game.storage.unknown_keys.suggestion", lambda key, _: asked.append(key) or ""
    )
    path, _ = some_settings()
    unknown = dict.fromkeys(map(str, range(100_000)), 0)
    path.write_text(json.dumps(json.loads(path.read_text()) | unknown))
    with launched() as screen:
        assert "100,000 such fields" in screen.scene.message and asked == ["0", "1", "2"]
