"""A person who has joined, and a question that is put to several."""

from dataclasses import dataclass

from game.phone.mailbox import Phone
from game.storage.lineup import Player


@dataclass(eq=False)
class Guest:
    phone: Phone
    name: str
    face: str
    player: int | None = None
    """Their seat in the line-up or the game."""
    wants: int | None = None
    """The seat for which they need a yes at the window."""
    sat_as: Player | None = None
    """Before the deal, seats may be removed or renamed. This finds theirs again."""


@dataclass
class Poll:
    """A question to some players on phones, which each must answer with a yes."""

    number: int
    question: str
    waiting_for: list[int]
    refused_by: int | None = None
