"""Learn two-player Nuked from scratch: `python -m benchmarks.fit_duel`.

Each generation plays itself, choosing what its network likes best, give or take a whim. The
network is then taught the latest games by TD(λ). Only the first generation borrows a policy.
The weights written are the mean of the last generations', which takes out much of their noise.
"""

import argparse
import struct
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from math import exp
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.network import Floats, Indices, Network, Parts, blended, write_evaluation
from game import new_game
from game.ai.nuked import duel
from game.ai.nuked.choice import NukedView
from game.ai.nuked.instinct import quick_move
from game.ai.nuked.outlook import Outlook
from game.host.contest import play_out
from game.rules.nuked.moves import Move

_LONGEST_GAME = 600
_BATCH = 1024
_LEARNING_RATE = 0.003
_LAST_RATE = 0.08
"""The share of the learning rate that is left by the last generation."""
_DECAY = 5e-5
_LEAST_SCALE = 0.25
_LEAST_LESSONS = 12
_REMEMBERED = 20
"""The most generations whose games are taught."""
_AVERAGED = 15
_FIRST_TRACE = 0.95
_FIRST_SLIPS = 0.2


def packed(outlook: Outlook) -> bytes:
    return struct.pack(f"{len(outlook)}f", *outlook)


def chance_by(network: Network) -> Callable[[Outlook], float]:
    weights, biases, effects = network.unscaled()
    # The biases move into the floors, which saves a step for each of millions of positions.
    floors, offset = -biases, float(biases @ effects)
    floors[0] = -np.inf

    def chance(outlook: Outlook) -> float:
        sums = weights.dot(np.frombuffer(packed(outlook), np.float32))
        return 1 / (1 + exp(min(50, -offset - float(np.maximum(sums, floors).dot(effects)))))

    return chance


class Pupil:
    """Plays one side of one game, and notes the positions that it passes through."""

    def __init__(self, chance: Callable[[Outlook], float] | None, whim: float, rng: Random) -> None:
        self._chance, self._whim, self._rng = chance, whim, rng
        self.notes: list[bytes] = []

    def choose(self, view: NukedView) -> Move | None:
        decision = duel.Duel(view)
        forks = {move: decision.forks(move) for move in decision.options()}
        if not forks:
            return None
        move = self._pick(view, forks)
        passed = [decision.present(), *(end for odds, end in forks[move] if odds == 1)]
        self.notes += [packed(outlook) for outlook in passed if isinstance(outlook, list)]
        return move

    def _pick(self, view: NukedView, forks: dict[Move | None, duel.Forks]) -> Move | None:
        rng = self._rng
        if chance := self._chance:
            return max(forks, key=lambda m: duel.worth(forks[m], chance) + rng.gauss(0, self._whim))
        move = quick_move(view.state, rng) if view.player == view.to_move else None
        return move if move in forks and rng.random() >= _FIRST_SLIPS else rng.choice(list(forks))


@dataclass
class Generation:
    outlooks: Floats
    results: Floats
    """By position: 1 if its player won, a half if it ran too long, or 0."""
    left: Indices
    """By position: how many more its player passed through in that game."""


def self_play(network: Network | None, whim: float, seeds: range) -> Generation:
    chance = chance_by(network) if network else None
    notes: list[bytes] = []
    results: list[float] = []
    left: list[int] = []
    for seed in seeds:
        match, rng = new_game("nuked", 2, seed), Random(seed)
        pupils = [Pupil(chance, whim, rng) for _ in range(2)]
        for _ in islice(play_out(match, pupils), _LONGEST_GAME):
            pass
        for player, pupil in enumerate(pupils):
            notes += pupil.notes
            results += [float(player in match.winners) if match.winners else 0.5] * len(pupil.notes)
            left += reversed(range(len(pupil.notes)))
    outlooks = np.frombuffer(b"".join(notes), np.float32).reshape(len(notes), -1)
    return Generation(outlooks, np.array(results, np.float32), np.array(left, np.intp))


def chances(network: Network, outlooks: Floats) -> Floats:
    parts = np.array_split(outlooks, len(outlooks) // _BATCH + 1)
    return np.concatenate([_squashed(network.forward(part)[2]) for part in parts])


def _squashed(strengths: Floats) -> Floats:
    shares: Floats = np.reciprocal(1 + np.exp(-strengths))
    return shares


def teach(network: Network, generations: list[Generation], trace: float, boldest: float) -> None:
    """The steps shrink to nothing, so that the next generation does not play on their noise."""
    lessons = generations * max(1, _LEAST_LESSONS // len(generations))
    for number, lesson in enumerate(lessons):
        targets = blended(lesson.results, chances(network, lesson.outlooks), lesson.left, trace)
        rate = boldest * (1 - number / len(lessons))
        order = network.rng.permutation(len(targets))
        for batch in np.array_split(order, len(order) // _BATCH + 1):
            inputs, sums, strengths = network.forward(lesson.outlooks[batch])
            network.learn(inputs, sums, (_squashed(strengths) - targets[batch]) / len(batch), rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--games", type=int, default=2000, help="in each generation")
    parser.add_argument("--units", type=int, default=64)
    parser.add_argument("--whim", type=float, default=0.005, help="in chances of winning")
    parser.add_argument("--trace", type=float, default=0.6, help="1 learns from results alone")
    args = parser.parse_args()
    learned: list[Parts] = []
    network: Network | None = None
    generations: list[Generation] = []
    for number in range(args.generations):
        seeds = range(number * args.games, (number + 1) * args.games)
        latest = self_play(network, args.whim, seeds)
        generations = [*generations, latest][-min(_REMEMBERED, 1 + number * 2 // 3) :]
        network = network or Network(latest.outlooks, args.units, _DECAY, _LEAST_SCALE)
        error = ((chances(network, latest.outlooks) - latest.results) ** 2).mean()
        rate = _LEARNING_RATE * _LAST_RATE ** (number / args.generations)
        teach(network, generations, args.trace if number else _FIRST_TRACE, rate)
        learned.append(network.unscaled())
        print(f"generation {number + 1}: squared error {error:.4f} on its new games", flush=True)
    weights, biases, effects = (
        np.mean(part, axis=0) for part in zip(*learned[-_AVERAGED:], strict=True)
    )
    write_evaluation((weights, biases, effects), Path(duel.__file__).with_name(duel.DUEL_FILE))


if __name__ == "__main__":
    main()
