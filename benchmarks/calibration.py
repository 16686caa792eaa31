"""Whether stated chances come true: `python -m benchmarks.calibration nuked 2`.

`normal` plays every seat, and `analyse` states the chance after some of the moves that were made.
Decisions are picked by lot and never so many a game, which would favour those near a game's end. At
a large table high chances are rare, so a glance at the view makes the rarer ones likelier picks.
"""

import argparse
from collections import Counter, defaultdict
from math import hypot
from pathlib import Path
from random import Random

from benchmarks.ladder import HELD_OUT_SEED
from benchmarks.self_play import positions, recorded
from game import GAMES, analyse
from game.ai.analysis import estimate

_LEAST_SHARE = 0.04
"""Of the decisions that were glanced at, even in the commonest fifth."""


def fifth_of(chance: float) -> int:
    return min(4, int(5 * chance))


def summary(games: list[list[tuple[float, bool]]]) -> str:
    """The decisions of one game share its result, so the interval counts games."""
    count = sum(map(len, games))
    gap = sum(won - chance for cases in games for chance, won in cases) / count
    error = hypot(*(sum(won - chance - gap for chance, won in cases) for cases in games)) / count
    return f"{100 * gap:+.1f} ± {196 * error:.1f} in {count} decisions of {len(games)} games"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", type=int)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--share", type=float, default=0.25, help="of decisions to glance at")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the games")
    args = parser.parse_args()
    rng, glanced = Random(args.seed), Counter(range(5))
    fifths: list[defaultdict[int, list[tuple[float, bool]]]] = [defaultdict(list) for _ in range(5)]
    for seed in range(args.seed, args.seed + args.games):
        record = recorded(args.game, ["normal"] * args.players, seed, args.cache)
        *matches, last = positions(args.game, args.players, seed, record)
        for match, (player, notation) in zip(matches, record, strict=True):
            if rng.random() >= args.share:
                continue
            view = match.view(player)
            move = view.rules.accept(view.state, player, notation, view.legal_moves)
            glanced[likely := fifth_of(estimate(view, [move], effort=0, seed=1)[0].mean)] += 1
            if rng.random() < max(_LEAST_SHARE, min(glanced.values()) / glanced[likely]):
                (odds,) = analyse(view, [move])
                won = player in (last.winners or ())
                fifths[fifth_of(odds.chance)][seed].append((odds.chance, won))
    for number, games in enumerate(fifths):
        if games:
            span = f"{20 * number} to {20 * number + 20}%"
            print(f"{span}: won less stated {summary([*games.values()])}")


if __name__ == "__main__":
    main()
