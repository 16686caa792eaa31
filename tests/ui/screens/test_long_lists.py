"""A frame does no more work for a long list than for a short one. Work is counted in calls."""

import sys
from itertools import count

import pytest

import game
from game.games.nsnations.rules.decks import STARTERS
from game.games.nsnations.storage.scores import SCORES, Scores
from game.games.nsnations.ui.builder.deck_library import library_of
from game.games.nsnations.ui.builder.deck_picker import LibraryScene
from game.games.nsnations.ui.scoreboard import ScoresScene, scores_of
from game.storage.recovery import BadFile
from game.storage.statistics import STATISTICS, Career, Statistics
from game.ui.screens.game_screen import GameScene
from game.ui.screens.records.statistics_screen import StatisticsScene
from tests.host.test_replay import dealt, play

pytestmark = pytest.mark.cold_pictures


def calls_in_a_frame(app):
    app.draw()
    calls = count()
    sys.setprofile(lambda *_: next(calls))
    try:
        app.draw()
    finally:
        sys.setprofile(None)
    return next(calls)


def scores(app, rows, home):
    SCORES.write(Scores(wins={f"Name {number}": number for number in range(rows)}))
    scores_of.cache_clear()
    return ScoresScene(app)


def statistics(app, rows, home):
    STATISTICS.write(Statistics(careers={f"Name {number}": Career() for number in range(rows)}))
    return StatisticsScene(app)


def decks(app, rows, home):
    library = library_of(app)
    library._own.update(dict.fromkeys(map(str, range(rows)), library.decks[next(iter(STARTERS))]))
    return LibraryScene(app, "Decks", "", print, to_play=True)


def bad_files(app, rows, home):
    for path in (home / f"{number}.json" for number in range(rows)):
        app.tell(BadFile(path, "A saved game", "it is empty", path, False, print))
    app.step(0)
    return app.scene


@pytest.mark.parametrize("scene", [scores, statistics, decks, bad_files])
def test_a_list_of_the_users_own(scene, screen, home):
    calls = []
    for rows in (200, 2000):
        screen.app.push(scene(screen.app, rows, home))
        calls.append(calls_in_a_frame(screen.app))
    assert calls[1] < calls[0] * 1.1


@pytest.mark.parametrize("name", game.GAMES)
def test_the_table_and_the_log_of_a_long_game(name, screen):
    calls = []
    for times in (5, 50):
        session = play(dealt(name), 8)
        session.history *= times
        screen.app.go(scene := GameScene(screen.app, session))
        at_table = calls_in_a_frame(screen.app)
        scene.table.commands.log()
        calls.append((at_table, calls_in_a_frame(screen.app)))
    assert all(long < short * 1.05 for short, long in zip(*calls, strict=True))


def test_the_keyboard_reaches_the_last_of_many_decks(screen, home):
    screen.app.push(decks(screen.app, 500, home))
    screen.controls.focus, screen.controls.by_keyboard = "close", True
    screen.app.draw()
    screen.controls.step_focus(-1)
    screen.app.draw()
    last, before = list(library_of(screen.app).decks)[:-3:-1]
    assert screen.controls.focus == ("deck", last) and screen.controls.focus_rect.h > 0
    screen.controls.step_focus(-1)
    assert screen.controls.focus == ("deck", before)
