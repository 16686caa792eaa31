import multiprocessing
import os
import time
from functools import partial

import pytest

import game
from game.cli import run
from game.host.tournament import Tournament, interval, play_out, wins
from tests.games.nuked.rules.positions import seat, table


def test_the_interval_is_wilsons():
    assert interval(320, 400) == pytest.approx((0.7580, 0.8363), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_wins_go_to_the_entrant_whichever_seat_they_had():
    entrants = [partial(game.make_bot, level) for level in ("random", "normal")]
    outcomes = list(Tournament("nuked", entrants).outcomes(12))
    assert wins(outcomes[0::2], 1) > 3 and wins(outcomes[1::2], 1) > 3


def test_each_waiting_bot_is_offered_its_move_once_between_turns():
    offers = []

    class Listener:
        def choose(self, view):
            offers.append((view.to_move, view.player))
            return view.legal_moves[0] if view.to_move == view.player else None

    match = table(*[seat("supply-10*5")] * 3, fate="rats", round_limit=1)
    list(play_out(match, [Listener()] * 3))
    assert offers[:6] == [(0, 1), (0, 2), (0, 0), (1, 2), (1, 0), (1, 1)]


def killed(level, seed):
    os._exit(9)


def test_simulate_says_so_when_a_worker_is_killed(monkeypatch, capsys):
    monkeypatch.setattr("game.cli.simulate.make_bot", killed)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    assert run(["simulate", "nuked", "--seats", "easy,easy", "--games", "40"]) == 1
    assert "ended from outside" in capsys.readouterr().err


def slow_after_four_games(seed):
    time.sleep(600 * (seed > 8))
    return game.make_bot("random", seed)


def test_processes_give_the_same_games_and_end_as_soon_as_they_are_not_wanted():
    tournament = Tournament("nuked", [slow_after_four_games] * 2)
    outcomes = tournament.outcomes(10**9, processes=2)
    assert [next(outcomes) for _ in range(4)] == list(tournament.outcomes(4))
    outcomes.close()
    assert not multiprocessing.active_children()
