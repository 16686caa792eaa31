"""What an attack can be expected to do, worked out from the Fallout Chart."""

from functools import cache

from game.games.nuclear_war.rules.cards import WARHEADS
from game.games.nuclear_war.rules.fallout import CHART, ROLLS, blast


@cache
def _hits(warhead: str) -> list[tuple[float, int]]:
    """The chance and damage of each row that reaches the target, whatever the carrier."""
    blasts = [blast("saturn", warhead, row.low, chain_reaction=False) for row in CHART]
    return [((b.row.high - b.row.low + 1) / ROLLS, b.damage) for b in blasts if b.result == "hit"]


def expected_kills(warhead: str, population: float) -> float:
    return sum(chance * min(damage, population) for chance, damage in _hits(warhead))


def chance_to_empty(warhead: str, population: int) -> float:
    return sum(chance for chance, damage in _hits(warhead) if damage >= population)


DAMAGE = {warhead: expected_kills(warhead, float("inf")) for warhead in sorted(WARHEADS)}
