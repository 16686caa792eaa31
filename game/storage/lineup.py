"""Who plays, and by which options: what the set-up screen decides."""

import unicodedata
from typing import Any, Literal

from msgspec import Struct

NAME_LENGTH = 16
Order = Literal["ask", "always", "never"]


class Player(Struct):
    name: str
    portrait: str
    level: str | None = None
    """`None` for a person."""
    key: str = ""
    """The letter that makes this person's out-of-turn move."""
    orders: dict[str, Order] = {}
    """Standing answers to questions, by the question's name."""

    @property
    def is_person(self) -> bool:
        return self.level is None


class Lineup(Struct):
    game: str
    players: list[Player]
    options: dict[str, Any] = {}

    @property
    def people(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if player.is_person]


def printable(text: str, limit: int = NAME_LENGTH) -> str:
    """Typed or pasted text as one line that a font can be asked to draw."""
    line = "".join(" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in line if char.isprintable())[:limit]
