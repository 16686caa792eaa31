"""How likely each side is to win, from weights fitted by `benchmarks/fit_evaluation.py`."""

import struct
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
        """Each sum's weights, twice its bias plus their squared length, and half its effect."""
        units = (Unit(self.weights, self.bias, 1.0), *self.units)
        return [
            (tuple(it.weights), 2 * it.bias + hypot(*it.weights) ** 2, it.effect / 2)
            for it in units
        ]

    @cached_property
    def _floats(self) -> struct.Struct:
        """The quickest way to turn flags and counts into the floats that `dist` is quick with."""
        return struct.Struct(f"{len(self.weights)}d")

    def strength(self, features: Sequence[float]) -> float:
        # w·x is (|w|² + |x|² − |w − x|²) / 2, and `dist` is five times as quick as a Python sum.
        point = self._floats.unpack(self._floats.pack(*features))
        own, rows = hypot(*point) ** 2, iter(self._rows)
        weights, offset, _ = next(rows)
        total = (offset + own - dist(weights, point) ** 2) / 2
        for weights, offset, effect in rows:
            gap = dist(weights, point)
            if (excess := offset + own - gap * gap) > 0.0:
                total += effect * excess
        return total

    def odds(self, side: Sequence[float] | None) -> float:
        """A side that is out has none. One with no features has a strength of zero."""
        return exp(min(self.strength(side), 50.0)) if side else float(side is not None)

    def chances(self, sides: Sequence[Sequence[float] | None], can_stall: bool) -> list[float]:
        """Each side's chance of winning. Where nobody may win, that has a strength of zero."""
        odds = [*map(self.odds, sides)]
        whole = sum(odds) + can_stall or 1.0
        return [each / whole for each in odds]
