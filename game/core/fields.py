"""Annotations that say what a field of a state, a move or an event holds.

A save or a replay is checked against them before it is shown. A plain `int` is a small amount.
"""

from dataclasses import dataclass
from typing import Annotated

MOST_TOTAL = 1_000_000_000


@dataclass(frozen=True)
class Names:
    """The field names one such thing. The game decides which cards and seats there are."""

    thing: str
    among: range | None = None


@dataclass(frozen=True)
class AtMost:
    """The size of a number, or the length of a list."""

    size: int | None


CardId = Annotated[str, Names("card")]
"""Empty where a move has no card."""
Hand = Annotated[list[CardId], AtMost(60)]
SeatNumber = Annotated[int, Names("seat")]
"""A seat or a player."""
Total = Annotated[int, AtMost(MOST_TOTAL)]
"""It can grow for as long as a game lasts, so nothing may be drawn once for each unit of it."""
AnyNumber = Annotated[int, AtMost(None)]
