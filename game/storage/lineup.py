"""Who plays, and by which options: what the set-up screen decides."""

import re
import unicodedata
from typing import Any, Literal

from msgspec import Struct

NAME_LENGTH = 16
Order = Literal["ask", "always", "never"]
JOINERS = "\u200c\u200d\u180e\ufe00-\ufe0f\U000e0020-\U000e007f"
"""Unseen, but part of Persian, Indic and Mongolian spelling, and of joined emoji and flags."""
_NEW_LETTERS = "\U0001f300-\U0001faff\U00020000-\U0002fffd\U00030000-\U0003fffd"
"""Emoji and Chinese characters, some of which are newer than Python's tables."""
_ALSO_KEPT = re.compile(f"[{JOINERS}{_NEW_LETTERS}]")
_JOINING_NOTHING = re.compile(f"(?<![^ ])[{JOINERS}]+")


class Player(Struct):
    name: str
    portrait: str
    level: str | None = None
    """`None` for a person."""
    key: str = ""
    """The letter that makes this person's out-of-turn move."""
    orders: dict[str, Order] = {}
    """Standing answers to questions, by the question's name."""
    on_phone: bool = False
    """A person who holds their cards on a phone, and not at the window."""
    drawn: bool = False
    """A computer whose character was drawn by lot, as it will be again at the next table."""

    @property
    def is_person(self) -> bool:
        return self.level is None


class Attempt(Struct, frozen=True):
    """The scenario that a game is a try at."""

    text: str
    """All of it, so that the game goes on without its file."""
    stop: str = ""
    """Its id, if it is a stop on the road."""
    eased: bool = False
    """The rivals play a level easier."""
    day: str = ""
    """The date, if it is a day's deal."""


class Lineup(Struct):
    game: str
    players: list[Player]
    options: dict[str, Any] = {}
    attempt: Attempt | None = None
    open_hands: bool = False
    """Nothing is covered, for teaching and for children."""

    @property
    def people(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if player.is_person]

    @property
    def at_screen(self) -> list[int]:
        return [number for number in self.people if not self.players[number].on_phone]


def printable(text: str, limit: int = NAME_LENGTH) -> str:
    """Typed or pasted text as one line that a font can be asked to draw."""
    line = "".join(" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    kept = "".join(char for char in line if char.isprintable() or _ALSO_KEPT.match(char))
    return _JOINING_NOTHING.sub("", kept)[:limit]
