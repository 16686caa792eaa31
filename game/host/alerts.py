"""Word that a player is close to winning or to falling. It is made from the public view alone."""

from typing import Literal, NamedTuple


class Alert(NamedTuple):
    player: int
    close_to: Literal["winning", "falling"]
    words: str
    """Few enough for a tag on their panel."""
