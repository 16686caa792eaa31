"""Whether stated chances come true: `python -m benchmarks.calibration nuked 2`.

`normal` plays every seat. At random decisions of each game, `analyse` states the chance after the
move that was made.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.ladder import HELD_OUT_SEED
from benchmarks.self_play import points, positions, recorded
from game import GAMES, analyse


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", type=int)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--decisions", type=int, default=3, help="from each game")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the games")
    args = parser.parse_args()
    fifths: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for seed in range(args.seed, args.seed + args.games):
        record = recorded(args.game, ["normal"] * args.players, seed, args.cache)
        matches = positions(args.game, args.players, seed, record)
        for number in Random(seed).choices(range(len(record)), k=args.decisions):
            player, move = record[number]
            (odds,) = analyse(matches[number].view(player), [move])
            won = player in (matches[-1].winners or ())
            fifths[min(4, int(5 * odds.chance))].append((odds.chance, won))
    for fifth, cases in sorted(fifths.items()):
        stated, true = (fmean(column) for column in zip(*cases, strict=True))
        print(
            f"{20 * fifth} to {20 * fifth + 20}%: stated {stated:.1%}, won {true:.1%} "
            f"(out by {points([won - chance for chance, won in cases])}) in {len(cases)} decisions"
        )


if __name__ == "__main__":
    main()
