"""Fit `hard`'s evaluation by self-play: `python -m benchmarks.fit_evaluation nuked`.

The rollout policy plays whole games, and now and then one of the search's other candidates, so that
the evaluation knows the positions that the search asks about. Each position is taught a blend of
how its game ended and of the evaluation of those after it, which takes out much of the luck.
"""

import argparse
from array import array
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from game import GAMES, new_game
from game.ai.evaluation import Evaluation, Unit
from game.ai.game_ai import ai_for
from game.ai.rollouts import turns
from game.ai.search_model import SearchModel
from game.core.match import Match

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

_LONGEST_GAME = 600
_BATCH = 512
_LEARNING_RATE = 0.01
_DECAY = 1e-5
_HELD_OUT = 0.05
_OUT, _EMPTY = -1, -2


@dataclass
class Games:
    features: Floats
    """A row for each side that is still in, at each position."""
    rows: Indices
    """By position and side: its row of `features`, `_OUT` or `_EMPTY`."""
    results: Floats
    """By position and side: its share of that game's win."""
    left: Indices
    """By position: how many of its game follow it."""


def exploring(model: SearchModel[Any, Any], rate: float, blunders: float) -> SearchModel[Any, Any]:
    normal = ai_for(model.rules.name).normal

    def departure(state: Any, rng: Random) -> Any:
        """A move to make in place of the rollout policy's, if any."""
        if (roll := rng.random()) < rate + blunders:
            view = Match(model.rules, state).view(state.to_move)
            if others := view.legal_moves if roll < blunders else model.candidates(view):
                return rng.choice(others)
        if model.is_decisive(state):
            return normal(Match(model.rules, state).view(state.to_move), rng)
        return None

    def moves(state: Any, rng: Random) -> Iterator[Any]:
        usual = model.rollout_moves(state, rng)
        while True:
            if (move := departure(state, rng)) is None:
                yield next(usual)
            else:
                yield move
                usual = model.rollout_moves(state, rng)

    twin = copy(model)
    vars(twin).update(rollout_moves=moves)
    return twin


def self_play(model: SearchModel[Any, Any], games: int, seed: int) -> Games:
    tables = model.tables()
    most = max(players for players, _ in tables)
    features, rows, results, left = array("f"), array("q"), array("f"), array("q")
    count = 0
    for number in range(games):
        players, options = tables[number % len(tables)]
        state = new_game(model.rules.name, players, seed + number, **options).state
        playing = islice(turns(model, state, Random(seed + number), 1), _LONGEST_GAME)
        positions = [model.features(state) for _ in playing]
        if state.winners is None:
            continue
        won = [side in state.winners for side in range(model.sides(state))]
        shares = [each / max(1, sum(won)) for each in won] + [0.0] * (most - len(won))
        for position in positions:
            for side in [*position, *[None] * (most - len(position))]:
                rows.append(count if side else _OUT if side is None else _EMPTY)
                features.extend(side or ())
                count += bool(side)
            results.extend(shares)
        left.extend(reversed(range(len(positions))))
    return Games(
        np.frombuffer(features, np.float32).reshape(count, -1),
        np.array(rows, np.intp).reshape(-1, most),
        np.array(results, np.float32).reshape(-1, most),
        np.array(left, np.intp),
    )


class Model:
    """An `Evaluation` of standardised features, trained with Adam. Column 0 is the plain sum."""

    def __init__(self, games: Games, units: int, can_stall: bool) -> None:
        self.games, self.can_stall = games, can_stall
        sample = games.features[::7].astype(np.float64)
        self.mean = sample.mean(axis=0).astype(np.float32)
        self.scale = np.maximum(sample.std(axis=0), 0.1).astype(np.float32)
        self.rng = np.random.default_rng(0)
        width = len(self.mean)
        self.weights = self.rng.normal(0, 0.5 / width**0.5, (width, units + 1)).astype(np.float32)
        self.biases = np.zeros(units + 1, np.float32)
        self.effects = np.array([1, *(0.3 * (-1) ** unit for unit in range(units))], np.float32)
        self.parts = (self.weights, self.biases, self.effects)
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]

    def forward(self, positions: Indices) -> tuple[Floats, Floats, Floats]:
        """The inputs and the sums of each side that is in, and every side's chance."""
        rows = self.games.rows[positions]
        inputs = (self.games.features[rows[rows >= 0]] - self.mean) / self.scale
        sums = inputs @ self.weights + self.biases
        sums[:, 1:] = np.maximum(sums[:, 1:], 0)
        odds = (rows == _EMPTY).astype(np.float32)
        odds[rows >= 0] = np.exp(np.clip(sums @ self.effects, -50, 50))
        return inputs, sums, odds / (odds.sum(axis=1, keepdims=True) + self.can_stall + 1e-30)

    def chances(self) -> Floats:
        everything = np.arange(len(self.games.rows))
        return np.concatenate([self.forward(part)[2] for part in np.array_split(everything, 200)])

    def learn(self, positions: Indices, targets: Floats, rate: float) -> None:
        inputs, sums, chances = self.forward(positions)
        errors = (chances - targets)[self.games.rows[positions] >= 0] / len(positions)
        inner = np.outer(errors, self.effects) * (sums != 0)
        slopes = (inputs.T @ inner + _DECAY * self.weights, inner.sum(axis=0), errors @ sums)
        for part, slope, (drift, spread) in zip(self.parts, slopes, self.moments, strict=True):
            drift += 0.1 * (slope - drift)
            spread += 0.01 * (slope * slope - spread)
            part -= rate * drift / (np.sqrt(spread) + 1e-7)
        self.effects[0] = 1

    def evaluation(self) -> Evaluation:
        weights = self.weights / self.scale[:, None]
        parts = (weights.T, self.biases - self.mean @ weights, self.effects)
        rounded = (part.astype(np.float64).round(5).tolist() for part in parts)
        plain, *units = map(Unit, *rounded)
        return Evaluation(plain.weights, plain.bias, units)


def blended(games: Games, chances: Floats, trace: float) -> Floats:
    """The targets of TD(λ), where λ is `trace`."""
    targets = games.results.copy()
    for left in range(1, games.left.max() + 1):
        now = np.flatnonzero(games.left == left)
        targets[now] = trace * targets[now + 1] + (1 - trace) * chances[now + 1]
    return targets


def fit(model: Model, epochs: int, trace: float) -> None:
    games = model.games
    taught = int(len(games.rows) * (1 - _HELD_OUT))
    targets = games.results
    for epoch in range(epochs):
        for batch in np.array_split(model.rng.permutation(taught), taught // _BATCH + 1):
            model.learn(batch, targets[batch], _LEARNING_RATE * (1 - epoch / epochs) ** 2)
        chances = model.chances()
        targets = blended(games, chances, trace)
        error = ((chances - games.results)[taught:] ** 2).sum(axis=1).mean()
        print(f"epoch {epoch + 1}: squared error {error:.4f} on games held out", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--trace", type=float, default=0.7, help="1 learns from results alone")
    parser.add_argument("--explore", type=float, default=0.0, help="the share of other moves")
    parser.add_argument("--blunders", type=float, default=0.0, help="the share of random moves")
    args = parser.parse_args()
    model = ai_for(args.game).search_model
    assert model is not None
    games = self_play(exploring(model, args.explore, args.blunders), args.games, args.seed)
    print(f"{len(games.rows)} positions of {np.sum(games.left == 0)} finished games", flush=True)
    network = Model(games, model.units, model.can_stall)
    fit(network, args.epochs, args.trace)
    model.weights_path.write_bytes(msgspec.json.encode(network.evaluation()) + b"\n")


if __name__ == "__main__":
    main()
