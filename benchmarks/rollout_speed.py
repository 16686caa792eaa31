"""Rollouts a second, beside another checkout: `python -m benchmarks.rollout_speed ../release`.

Each checkout's `hard` is asked at the decisions of the same games, in a process of its own, and the
two take turns. The time is all that is spent comparing moves, guessed worlds included.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import game
from game.ai import search

TABLES = {"nuked": (2, 4), "nuclear-war": (2, 4), "nsnations": (2,), "clans": (2, 5)}
_LONGEST_HORIZON = 2
"""As in the first release, so that rollouts of the same length are compared."""
_DECISIONS = 100


def serve() -> None:
    """For each line, a game and a seed, print how many rollouts were made and their seconds."""
    module: Any = search
    totals = {"rollouts": 0.0, "seconds": 0.0}
    compare_name = "compare_moves" if hasattr(search, "compare_moves") else "race"
    rollout, compare = module.rollout, getattr(search, compare_name)

    def counted(model: Any, state: Any, player: int, move: Any, horizon: int, *rest: Any) -> Any:
        totals["rollouts"] += 1
        return rollout(model, state, player, move, min(horizon, _LONGEST_HORIZON), *rest)

    def timed(*arguments: Any) -> Any:
        totals["seconds"] -= time.process_time()
        found = compare(*arguments)
        totals["seconds"] += time.process_time()
        return found

    vars(search).update({"rollout": counted, compare_name: timed})
    for name, seed in map(str.split, sys.stdin):
        totals.update(rollouts=0, seconds=0)
        match = game.new_game(name, TABLES[name][int(seed) % len(TABLES[name])], int(seed))
        for _ in range(_DECISIONS):
            if (player := match.to_move) is not None:
                game.make_bot("hard", 0).choose(match.view(player))
                match.apply(player, game.make_bot("normal", 0).choose(match.view(player)))
        print(*totals.values(), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, help="the folder of the other checkout")
    parser.add_argument("names", nargs="*", default=TABLES, metavar="game")
    parser.add_argument("--games", type=int, default=12)
    args = parser.parse_args()
    workers = [
        subprocess.Popen(
            [sys.executable, "-P", __file__, "--serve"],
            env=os.environ | {"PYTHONPATH": str(folder)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for folder in (args.baseline.resolve(), Path(__file__).parents[1])
    ]
    for name in args.names:
        rollouts, seconds = [0.0, 0.0], [0.0, 0.0]
        for seed in range(args.games):
            for number, worker in enumerate(workers):
                assert worker.stdin and worker.stdout
                print(name, seed, file=worker.stdin, flush=True)
                count, spent = map(float, worker.stdout.readline().split())
                rollouts[number] += count
                seconds[number] += spent
        old, new = (count / spent for count, spent in zip(rollouts, seconds, strict=True))
        print(f"{name}: {new:,.0f} a second against {old:,.0f}, or {new / old:.2f} times")
    for worker in workers:
        worker.communicate()


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
