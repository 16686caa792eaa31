"""Play many games between computers, and report how each entrant fared."""

import argparse
import json
import os
import statistics
import sys
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any

from game.ai import LEVELS, make_bot
from game.cli.arguments import read_lineup
from game.cli.errors import UsageError
from game.core.wording import counted, listed
from game.host.tournament import Outcome, Tournament, interval, wins

_BAR = 30
_GAMES_WORTH_A_PROCESS = 20
_MOST_PROCESSES = 61
"""Windows can wait for no more."""
_KILLED = (
    "The games were not finished: a process that was playing them was ended from outside, "
    "perhaps for lack of memory."
)


def run(args: argparse.Namespace) -> int:
    lineup = read_lineup(args)
    if lineup.people:
        raise UsageError(f"Only the computer plays here: a seat is {listed(LEVELS, 'or')}.")
    if args.games < 1:
        raise UsageError(f"--games is at least 1, not {args.games}.")
    levels = [player.level or "" for player in lineup.players]
    entrants = [partial(make_bot, level) for level in levels]
    tournament = Tournament(lineup.game, entrants, args.seed, lineup.options)
    cores = min(os.cpu_count() or 1, _MOST_PROCESSES)
    processes = max(1, min(cores, args.games // _GAMES_WORTH_A_PROCESS))
    try:
        outcomes = list(_with_progress(tournament.outcomes(args.games, processes), args.games))
    except BrokenProcessPool:
        print(_KILLED, file=sys.stderr)
        return 1
    report = {"game": lineup.game, "seed": args.seed} | _report(levels, outcomes)
    print(json.dumps(report, indent=2) if args.json else _as_text(report))
    return 0


def _with_progress(outcomes: Iterator[Outcome], games: int) -> Iterator[Outcome]:
    if sys.stderr is None or not sys.stderr.isatty():
        yield from outcomes
        return
    try:
        for done, outcome in enumerate(outcomes, start=1):
            bar = "#" * (_BAR * done // games)
            print(f"\r[{bar:{_BAR}}] {done}/{games}", end="", file=sys.stderr, flush=True)
            yield outcome
    finally:
        print("\r" + " " * (_BAR + 24) + "\r", end="", file=sys.stderr)


def _report(levels: list[str], outcomes: list[Outcome]) -> dict[str, Any]:
    games, rounds = len(outcomes), [outcome.rounds for outcome in outcomes]
    totals = [wins(outcomes, entrant) for entrant in range(len(levels))]
    return {
        "games": games,
        "entrants": [
            {"level": level, "wins": won, "share": won / games, "interval": interval(won, games)}
            for level, won in zip(levels, totals, strict=True)
        ],
        "nobody_won": sum(outcome.winners == () for outcome in outcomes),
        "unfinished": sum(outcome.winners is None for outcome in outcomes),
        "rounds": {"median": statistics.median(rounds), "least": min(rounds), "most": max(rounds)},
        "mean_decisions": statistics.mean(outcome.decisions for outcome in outcomes),
    }


def _as_text(report: dict[str, Any]) -> str:
    lines = [f"{counted(report['games'], 'game')} of {report['game']}, seats rotating"]
    for number, entrant in enumerate(report["entrants"], start=1):
        low, high = entrant["interval"]
        lines.append(
            f"{number:2}. {entrant['level']:7}{entrant['wins']:6} wins {entrant['share']:7.1%}"
            f"  (95% interval {low:.1%} to {high:.1%})"
        )
    if report["nobody_won"]:
        lines.append(f"Nobody won {counted(report['nobody_won'], 'game')}.")
    if report["unfinished"]:
        lines.append(f"Stopped unfinished: {counted(report['unfinished'], 'game')}.")
    rounds = report["rounds"]
    lines.append(
        f"Length: median {rounds['median']:g} rounds ({rounds['least']} to {rounds['most']}), "
        f"{report['mean_decisions']:.0f} decisions on average"
    )
    return "\n".join(lines)
