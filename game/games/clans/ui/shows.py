"""What is being staged in the middle of the table, beyond what the game's state records."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.games.clans.rules.cards import beats
from game.games.clans.rules.events import Revealed


@dataclass
class Fight:
    attacker: int
    defender: int
    cards: dict[int, str] = field(default_factory=dict)
    """By seat: those that have landed in the middle."""
    decided: bool = False

    @property
    def seats(self) -> tuple[int, int]:
        return self.attacker, self.defender

    @property
    def winner(self) -> int | None:
        for seat, other in (self.seats, self.seats[::-1]) if self.decided else ():
            if beats(self.cards[seat], self.cards[other]):
                return seat
        return None


class Glimpse(NamedTuple):
    """Cards held up for the viewer alone, each over its caption."""

    title: str
    cards: tuple[tuple[str, str], ...]


@dataclass
class Board:
    """The reveal: a row of cards for each seat, its character first."""

    title: str
    line: str
    rows: dict[int, list[str | None]]
    """`None` for a card that is in the air or gone."""
    showdown: bool = False
    opened: dict[int, Revealed] = field(default_factory=dict)
    leaders: tuple[int, ...] | None = None
    """Once it is known who is still in the running."""
