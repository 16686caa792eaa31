"""Annotations that say what a field of a state, a move or an event holds.

A save or a replay is checked against them before it is shown. A plain `int` is a small amount.
"""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Names:
    """The field names one such thing. The game decides which cards and seats there are."""

    thing: str
    among: range | None = None


@dataclass(frozen=True)
class AtMost:
    size: int | None


CardId = Annotated[str, Names("card")]
"""Empty where a move has no card."""
SeatNumber = Annotated[int, Names("seat")]
"""A seat or a player."""
Total = Annotated[int, AtMost(1_000_000_000)]
"""It can grow for as long as a game lasts, so nothing may be drawn once for each unit of it."""
AnyNumber = Annotated[int, AtMost(None)]
