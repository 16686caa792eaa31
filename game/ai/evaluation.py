"""How likely each side is to win, from weights fitted by `benchmarks/fit_evaluation.py`."""

from collections.abc import Sequence
from functools import cached_property
from math import dist, exp, hypot

from msgspec import Struct


class Unit(Struct, frozen=True):
    """Adds to a strength only while its weighted sum is above zero."""

    weights: list[float]
    bias: float
    effect: float


class Evaluation(Struct, frozen=True, dict=True):
    """A side's strength is a weighted sum of its features, bent by a few units."""

    weights: list[float]
    bias: float
    units: list[Unit]

    @cached_property
    def _rows(self) -> list[tuple[tuple[float, ...], float, float]]:
        """Each sum's weights, its bias plus half their squared length, and its effect."""
        units = (Unit(self.weights, self.bias, 1.0), *self.units)
        return [
            (tuple(it.weights), it.bias + hypot(*it.weights) ** 2 / 2, it.effect) for it in units
        ]

    def strength(self, features: Sequence[float]) -> float:
        # w·x is (|w|² + |x|² − |w − x|²) / 2, and `dist` is five times as quick as a Python sum.
        point = tuple(map(float, features))
        own, rows = hypot(*point) ** 2, iter(self._rows)
        weights, offset, _ = next(rows)
        total = offset + (own - dist(weights, point) ** 2) / 2
        for weights, offset, effect in rows:
            gap = dist(weights, point)
            if (excess := offset + (own - gap * gap) / 2) > 0:
                total += effect * excess
        return total

    def chances(self, sides: Sequence[Sequence[float] | None], can_stall: bool) -> list[float]:
        """Each side's chance of winning. Where nobody may win, that has a strength of zero."""
        odds = [0.0 if side is None else exp(min(self.strength(side), 50)) for side in sides]
        whole = sum(odds) + can_stall or 1.0
        return [each / whole for each in odds]
