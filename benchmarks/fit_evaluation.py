"""Fit `hard`'s evaluation by self-play: `python -m benchmarks.fit_evaluation nuked`.

The rollout policy plays whole games. Each position is taught a blend of how its game ended and
of what the evaluation makes of the positions after it, which takes out much of the luck.
"""

import argparse
from array import array
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.network import Floats, Indices, Network, blended, write_evaluation
from game import GAMES, new_game
from game.ai.evaluation import WEIGHTS_FILE
from game.ai.judgement import Judgement, judgement_for
from game.ai.rollouts import turns
from game.rules import module_for

_LONGEST_GAME = 600
_BATCH = 512
_LEARNING_RATE = 0.01
_DECAY = 1e-5
_LEAST_SCALE = 0.1
_HELD_OUT = 0.1


@dataclass
class Games:
    features: Floats
    """A row for each side that is still in, at each position."""
    rows: Indices
    """By position and side: its row of `features`, or -1."""
    results: Floats
    """By position and side: its share of that game's win."""
    left: Indices
    """By position: how many of its game follow it."""


def self_play(judgement: Judgement[Any, Any], games: int, seed: int) -> Games:
    most = max(players for players, _ in judgement.tables)
    features, rows, results, left = array("f"), array("q"), array("f"), array("q")
    count = 0
    for number in range(games):
        players, options = judgement.tables[number % len(judgement.tables)]
        state = new_game(judgement.rules.name, players, seed + number, **options).state
        playing = islice(turns(judgement, state, Random(seed + number), 1), _LONGEST_GAME)
        positions = [judgement.features(state) for _ in playing]
        if state.winners is None:
            continue
        won = [side[0] in state.winners for side in judgement.sides(state)]
        shares = [each / max(1, sum(won)) for each in won] + [0.0] * (most - len(won))
        for position in positions:
            for side in [*position, *[None] * (most - len(position))]:
                rows.append(-1 if side is None else count)
                features.extend(side or ())
                count += side is not None
            results.extend(shares)
        left.extend(reversed(range(len(positions))))
    return Games(
        np.frombuffer(features, np.float32).reshape(count, -1),
        np.array(rows, np.intp).reshape(-1, most),
        np.array(results, np.float32).reshape(-1, most),
        np.array(left, np.intp),
    )


class Model:
    """A network that is taught which of a position's sides wins."""

    def __init__(self, games: Games, units: int, can_stall: bool) -> None:
        self.games, self.can_stall = games, can_stall
        self.network = Network(games.features[::7], units, _DECAY, _LEAST_SCALE)

    def forward(self, positions: Indices) -> tuple[Floats, Floats, Floats]:
        """The inputs and the sums of each side that is in, and every side's chance."""
        rows = self.games.rows[positions]
        inputs, sums, strengths = self.network.forward(self.games.features[rows[rows >= 0]])
        odds = np.zeros(rows.shape, np.float32)
        odds[rows >= 0] = np.exp(strengths)
        return inputs, sums, odds / (odds.sum(axis=1, keepdims=True) + self.can_stall + 1e-30)

    def chances(self) -> Floats:
        everything = np.arange(len(self.games.rows))
        return np.concatenate([self.forward(part)[2] for part in np.array_split(everything, 200)])

    def learn(self, positions: Indices, targets: Floats, rate: float) -> None:
        inputs, sums, chances = self.forward(positions)
        errors = (chances - targets)[self.games.rows[positions] >= 0] / len(positions)
        self.network.learn(inputs, sums, errors, rate)


def fit(model: Model, epochs: int, trace: float) -> None:
    games = model.games
    taught = int(len(games.rows) * (1 - _HELD_OUT))
    targets = games.results
    for epoch in range(epochs):
        for batch in np.array_split(model.network.rng.permutation(taught), taught // _BATCH + 1):
            model.learn(batch, targets[batch], _LEARNING_RATE * (1 - epoch / epochs) ** 2)
        chances = model.chances()
        targets = blended(games.results, chances, games.left, trace)
        error = ((chances - games.results)[taught:] ** 2).sum(axis=1).mean()
        print(f"epoch {epoch + 1}: squared error {error:.4f} on games held out", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--trace", type=float, default=0.7, help="1 learns from results alone")
    args = parser.parse_args()
    judgement = judgement_for(args.game)
    games = self_play(judgement, args.games, args.seed)
    print(f"{len(games.rows)} positions of {np.sum(games.left == 0)} finished games", flush=True)
    model = Model(games, judgement.units, judgement.can_stall)
    fit(model, args.epochs, args.trace)
    path = Path(str(module_for(args.game, "game.ai", "judgement").__file__)).with_name(WEIGHTS_FILE)
    write_evaluation(model.network.unscaled(), path)


if __name__ == "__main__":
    main()
