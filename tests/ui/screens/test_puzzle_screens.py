"""Puzzles, today's deal and trophies, with the mouse."""

from datetime import date

import pytest

from game.ai import Bot
from game.core.games import GAMES
from game.host.puzzles.catalogue import puzzles_for
from game.storage.lineup import Attempt
from game.storage.progress import PROGRESS
from game.ui import routes
from game.ui.screens.daily import daily_screen
from game.ui.screens.puzzles.verdict_screen import VerdictScene


def progress(screen):
    return screen.app.write_queue.read(PROGRESS).of("Player 1")


def open_puzzle(screen, puzzle):
    screen.app.open(routes.Road())
    for key in (("tab", "puzzles"), ("puzzle", puzzle.id), "play"):
        screen.click(key)
    screen.settle()
    return screen.table_scene.run


def play_on(screen, choose):
    while screen.in_game:
        screen.make_move(choose())
        screen.settle()


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_solved_for_its_star(screen, game):
    puzzle = puzzles_for(game)[0]
    run = open_puzzle(screen, puzzle)
    play_on(screen, run.judge.next_move)
    assert isinstance(screen.scene, VerdictScene) and screen.scene.solved
    assert progress(screen).puzzles[puzzle.id].unaided
    screen.click("next")
    assert screen.table_scene.puzzle is puzzles_for(game)[1]


def test_a_failure_is_explained_and_then_shown_the_way(screen):
    puzzle = puzzles_for("nsnations")[0]
    open_puzzle(screen, puzzle)
    play_on(screen, lambda: "end")
    assert not screen.scene.solved
    screen.click("show")
    screen.settle()
    play_on(screen, screen.table_scene.run.judge.advice)
    record = progress(screen).puzzles[puzzle.id]
    assert (record.solved, record.unaided, record.failures) == (True, False, 1)


def test_a_hint_costs_the_star(screen):
    puzzle = puzzles_for("nuked")[0]
    run = open_puzzle(screen, puzzle)
    screen.click("hint")
    play_on(screen, run.judge.next_move)
    record = progress(screen).puzzles[puzzle.id]
    assert record.solved and not record.unaided


def test_the_first_try_is_continued_and_counts_and_the_next_is_practice(screen, monkeypatch):
    class NukeDay(date):
        today = classmethod(lambda cls: date(2027, 1, 2))

    monkeypatch.setattr(daily_screen, "date", NukeDay)
    screen.app.open(routes.Daily())
    screen.click("play")
    screen.settle()
    first = screen.table_scene.session.file.game_id
    for key in ("goals", "daily", "play"):
        screen.click(key)
    screen.settle()
    assert screen.table_scene.session.file.game_id == first
    while screen.in_game:
        if screen.table.moves:
            screen.client.play(Bot("normal", 0).choose(screen.client.view()))
        else:
            screen.key("return")
        screen.settle()
    record = progress(screen).days["2027-01-02"]
    assert record.won is not None
    screen.click("daily")
    assert screen.can_click("copy")
    screen.click("play")
    assert screen.table_scene.session.known_deal
    assert progress(screen).days["2027-01-02"] == record


def test_a_trophy_is_announced_once_and_play_goes_on(screen):
    town = {"hand": ["aa"], "settlement": ["supply-60"] * 2}
    position = {"seats": [{"hand": ["swarm", "supply-10"]}, town], "deck": ["supply-10"] * 20}
    for toasts in (1, 0):
        screen.arrange("nuked", "human,easy", position)
        screen.table_scene.session.lineup.attempt = Attempt("", "a-stop")
        screen.settle()
        screen.make_move("play swarm on 1")
        screen.settle(step=0.2)
        assert len(screen.app.toasts.waiting) == toasts
        assert screen.in_game and screen.table.moves
        screen.wait(5, 1)
    assert list(progress(screen).trophies) == ["picnic"]
    screen.app.open(routes.Trophies())
    assert screen.scene.chosen.id == "picnic"


@pytest.mark.parametrize("way_out", ["Leave", "Start again", None])
def test_walking_away_after_a_move_costs_the_star(screen, way_out):
    puzzle = puzzles_for("nsnations")[0]
    run = open_puzzle(screen, puzzle)
    screen.make_move(run.judge.next_move())
    screen.settle()
    screen.key("escape")
    assert "the star is lost" in screen.scene.message
    screen.click(way_out) if way_out else screen.app.go_home()
    play_on(screen, open_puzzle(screen, puzzle).judge.next_move)
    record = progress(screen).puzzles[puzzle.id]
    assert record.solved and not record.unaided


def test_only_practice_of_a_days_deal_restarts_and_with_the_same_cards(screen):
    screen.app.open(routes.Daily())
    screen.click("play")
    first = screen.table_scene.session
    screen.key("escape")
    assert not screen.can_click("restart")
    assert "for one person" in screen.spot("phones").tip
    first.known_deal = True
    screen.click("restart")
    screen.click("Restart")
    again = screen.table_scene.session
    assert again is not first and again.known_deal and again.seed == first.seed
