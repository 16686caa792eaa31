"""How a move looks to the people at the table."""

from typing import NamedTuple


class Traits(NamedTuple):
    hurts: tuple[int, ...] = ()
    """The players that the move is aimed against."""
    cautious: bool = False
    gamble: bool = False
