"""What sets the levels apart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    foresight: int
    """How many plays of its hand it plans."""
    patience: float
    """The share of the goal that a settlement must be worth before it spends a NUKE on it."""
    wary: bool
    """Whether it works out who could win on their next turn."""
    whim: float
    """The most points by which it misjudges a move."""
    counts_fate: bool
    """Whether it remembers which FATE cards have gone, and draws out of turn."""


NORMAL = Style(foresight=4, patience=0.6, wary=True, whim=0, counts_fate=True)
EASY = Style(foresight=0, patience=0.15, wary=False, whim=12, counts_fate=False)
