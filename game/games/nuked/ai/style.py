"""What sets the levels apart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    foresight: int
    """How many plays of its hand it plans."""
    patience: float
    """What a NUKE saved for later is worth, as a share of the goal."""
    wary: bool
    """Whether it works out who could win on their next turn."""
    noise: float
    """The most points by which it overrates a quiet building play."""
    caution: float
    """The points that it must expect to gain before it tempts FATE."""
    counts_fate: bool
    """Whether it remembers which FATE cards have gone, and draws out of turn."""


NORMAL = Style(foresight=4, patience=0.08, wary=True, noise=0, caution=3, counts_fate=True)
EASY = Style(foresight=1, patience=0.04, wary=False, noise=35, caution=25, counts_fate=False)
