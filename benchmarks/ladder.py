"""How the levels fare against each other: `python -m benchmarks.ladder nuked`."""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from typing import Any

from game import GAMES, make_bot
from game.core.match import AnyView
from game.host.tournament import Chooser, Tournament, interval, wins

PAIRINGS = ("hard,normal", "normal,random", "normal,priorities", "normal,easy", "easy,random")
HELD_OUT_SEED = 1_000_000
"""Tune on seeds below this one, and report from it on."""


@dataclass(frozen=True)
class Priorities:
    """The fixed list in `benchmarks/priorities/`, whose `choose(view)` needs no seed."""

    seed: int

    def choose(self, view: AnyView) -> Any:
        if not view.legal_moves:
            return None
        return import_module(f"benchmarks.priorities.{view.rules.name.replace('-', '_')}").choose(
            view
        )


class Timed:
    """Notes the CPU time of each real choice. Out-of-turn offers would dilute the mean."""

    def __init__(self, make: Callable[[int], Chooser], seconds: list[float], seed: int) -> None:
        self._bot, self._seconds = make(seed), seconds

    def choose(self, view: AnyView) -> Any:
        began = time.process_time()
        move = self._bot.choose(view)
        if view.player == view.to_move and len(view.legal_moves) > 1:
            self._seconds.append(time.process_time() - began)
        return move


def entrant(level: str) -> Callable[[int], Chooser]:
    """A level, `priorities`, or a level with a temperament, such as `normal:reckless`."""
    level, _, temperament = level.partition(":")
    if level == "priorities":
        return Priorities
    return lambda seed: replace(make_bot(level, seed), temperament=temperament)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("pairings", nargs="*", default=PAIRINGS, help="such as normal,easy,easy")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    args = parser.parse_args()
    for pairing in args.pairings:
        entrants = [entrant(level) for level in pairing.split(",")]
        seconds: list[float] = []
        entrants[0] = partial(Timed, entrants[0], seconds)
        outcomes = list(
            Tournament(args.game, entrants, args.seed, args.options).outcomes(args.games)
        )
        won, decided = wins(outcomes, 0), sum(bool(outcome.winners) for outcome in outcomes)
        low, high = interval(won, decided)
        rounds = statistics.median(outcome.rounds for outcome in outcomes)
        print(
            f"{pairing}: the first wins {won} of {decided} decided games in {args.games}, "
            f"{won / max(decided, 1):.1%} ({low:.1%} to {high:.1%}); median {rounds:g} rounds; "
            f"{1000 * statistics.fmean(seconds):.1f} ms a decision, "
            f"{1000 * max(seconds):.0f} ms at most",
            flush=True,
        )


if __name__ == "__main__":
    main()
