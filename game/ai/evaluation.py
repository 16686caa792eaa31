"""How likely each side is to win, from weights fitted by `benchmarks/fit_evaluation.py`."""

from collections.abc import Sequence
from math import exp
from operator import mul

from msgspec import Struct


class Unit(Struct, frozen=True):
    """Adds to a strength only while its weighted sum is above zero."""

    weights: list[float]
    bias: float
    effect: float


class Evaluation(Struct, frozen=True):
    """A side's strength is a weighted sum of its features, bent by a few units."""

    weights: list[float]
    bias: float
    units: list[Unit]

    def strength(self, features: Sequence[float]) -> float:
        total: float = self.bias + sum(map(mul, self.weights, features))
        for unit in self.units:
            excess = unit.bias + sum(map(mul, unit.weights, features))
            if excess > 0:
                total += unit.effect * excess
        return total

    def chances(self, sides: Sequence[Sequence[float] | None], can_stall: bool) -> list[float]:
        """Each side's chance of winning. Where nobody may win, that has a strength of zero."""
        odds = [0.0 if side is None else exp(min(self.strength(side), 50)) for side in sides]
        whole = sum(odds) + can_stall or 1.0
        return [each / whole for each in odds]
