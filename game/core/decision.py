"""What a player can do now, as data that a mouse, a keyboard, a phone or a test can walk."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

NOT_YOUR_TURN = "Wait for your turn."


@dataclass(frozen=True, slots=True)
class Ref:
    """One step of a move: a card, a seat, a place or a button. Its words are not its identity."""

    kind: str
    """`hand`, `seat`, a zone's name, or any word that the game gives to a place or a button."""
    seat: int | None = None
    index: int | None = None
    card: str = ""
    label: str = field(default="", compare=False)
    """What a button for this step says. A hand card or a seat may go without."""
    then: str = field(default="", compare=False)
    """What to ask once this step is taken, if more must follow."""


OUT_OF_TURN = "out-of-turn"
"""The kind of the one step of a move that anyone may make at any time. Its seat is the player."""


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move. Those with the same steps, such as ways to pay, are listed best first."""

    move: str
    steps: tuple[Ref, ...]
    label: str
    """What the button that confirms it says."""
    preview: str = ""
    warning: str = ""
    any_order: int = 0
    """How many of the last steps can be taken in any order, as in "pick three"."""
    winning: str = ""
    """The few words that mark a move which wins, or is the way to. They may speak of the hand."""


WINS = "Wins the game!"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Steps that a player may well try, and why they lead to no move."""

    steps: tuple[Ref, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Decision:
    player: int
    title: str
    prompt: str
    options: Sequence[Option]
    refusals: Sequence[Refusal] = ()
    id: int = 0
    """Given by the referee, which takes a move only with the id that is current."""


class Names(NamedTuple):
    """How to speak of the players."""

    of: Sequence[str]
    you: int | None = None
    """The player whom the words address, if only one person reads them."""
