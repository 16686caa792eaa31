"""What is on screen: painters read it, and animations change it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.core.decision import Names
from game.games.clans.rules.events import Flashed, Revealed
from game.games.clans.rules.state import State
from game.games.clans.ui.layout import Layout, Panel
from game.games.clans.ui.tempo import Tempo
from game.host.picker import Picker
from game.storage.lineup import Player
from game.ui.gfx.canvas import Sprite
from game.ui.table.animator import Pose

Sheet = Literal["notebook"]


@dataclass
class Fight:
    attacker: int
    defender: int
    cards: dict[int, str] = field(default_factory=dict)
    """By seat: those that have landed in the middle."""
    decided: bool = False
    winner: int | None = None

    @property
    def seats(self) -> tuple[int, int]:
        return self.attacker, self.defender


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


@dataclass
class Display:
    players: Sequence[Player]
    face: Callable[..., Sprite]
    """`Table.face`."""
    tempo: Tempo
    # The table hands these over before each frame.
    state: State
    layout: Layout
    names: Names
    picker: Picker
    viewer: int | None = None

    sheet: Sheet | None = None
    notes_about: int | None = None
    notes_page: int = 0
    fight: Fight | None = None
    away: set[int] = field(default_factory=set)
    """Seats whose table card is off its place."""
    flash: Flashed | None = None
    caller: int | None = None
    """Whose call is being announced."""
    glimpse: Glimpse | None = None
    board: Board | None = None
    parting: tuple[str, Pose] | None = None
    """The viewer's give, which waits where it was dropped through the beat between turns."""
    turns_left: int | None = None
    dealing: bool = False

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def panel(self, seat: int) -> Panel:
        nearest = next(iter(self.tempo.people), 0)
        return self.layout.panels[(seat - nearest) % len(self.players)]

    @property
    def scavenging(self) -> bool:
        """Only a Scavenge is half played with no seat for its target."""
        return bool(self.picker.taken) and self.picker.taken[-1].seat is None

    def open(self, sheet: Sheet | None, about: int | None = None, page: int = 0) -> None:
        self.sheet, self.notes_about, self.notes_page = sheet, about, page

    def toggle(self, sheet: Sheet, about: int | None = None) -> None:
        self.picker.clear()
        self.open(None if self.sheet == sheet and about is None else sheet, about)
