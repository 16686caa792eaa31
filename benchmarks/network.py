"""An `Evaluation` in training: standardised features, Adam, and column 0 for the plain sum."""

from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.ai.evaluation import Evaluation, Unit

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Parts = tuple[Floats, Floats, Floats]
"""The weights, biases and effects of the units."""


class Network:
    def __init__(self, sample: Floats, units: int, decay: float, least_scale: float) -> None:
        exact = sample.astype(np.float64)
        self.mean = exact.mean(axis=0).astype(np.float32)
        self.scale = np.maximum(exact.std(axis=0), least_scale).astype(np.float32)
        self.rng, self._decay = np.random.default_rng(0), decay
        width = len(self.mean)
        self.weights = self.rng.normal(0, 0.5 / width**0.5, (width, units + 1)).astype(np.float32)
        self.biases = np.zeros(units + 1, np.float32)
        self.effects = np.array([1, *(0.3 * (-1) ** unit for unit in range(units))], np.float32)
        self._parts = (self.weights, self.biases, self.effects)
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self._parts]

    def forward(self, features: Floats) -> tuple[Floats, Floats, Floats]:
        """The inputs, the sums and the strength of each row."""
        inputs = (features - self.mean) / self.scale
        sums = inputs @ self.weights + self.biases
        sums[:, 1:] = np.maximum(sums[:, 1:], 0)
        return inputs, sums, np.clip(sums @ self.effects, -50, 50)

    def learn(self, inputs: Floats, sums: Floats, errors: Floats, rate: float) -> None:
        inner = np.outer(errors, self.effects) * (sums != 0)
        slopes = (inputs.T @ inner + self._decay * self.weights, inner.sum(axis=0), errors @ sums)
        for part, slope, (drift, spread) in zip(self._parts, slopes, self._moments, strict=True):
            drift += 0.1 * (slope - drift)
            spread += 0.01 * (slope * slope - spread)
            part -= rate * drift / (np.sqrt(spread) + 1e-7)
        self.effects[0] = 1

    def unscaled(self) -> Parts:
        """For features as they come."""
        weights = self.weights / self.scale[:, None]
        return weights.T.copy(), self.biases - self.mean @ weights, self.effects.copy()


def write_evaluation(parts: Parts, path: Path) -> None:
    plain, *units = map(Unit, *(part.astype(np.float64).round(5).tolist() for part in parts))
    path.write_bytes(msgspec.json.encode(Evaluation(plain.weights, plain.bias, units)) + b"\n")


def blended(results: Floats, chances: Floats, left: Indices, trace: float) -> Floats:
    """The targets of TD(λ), where λ is `trace`. `left` counts the rows of a game still to come."""
    targets = results.copy()
    for distance in range(1, left.max() + 1):
        now = np.flatnonzero(left == distance)
        targets[now] = trace * targets[now + 1] + (1 - trace) * chances[now + 1]
    return targets
