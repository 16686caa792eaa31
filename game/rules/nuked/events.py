"""Nuked's own events. The cards that they move follow as `Moved` events."""

from game.core.events import Event
from game.rules.nuked.moves import Move


class Acted(Event, frozen=True):
    """Opens the events of every move. All moves of Nuked are made in the open."""

    player: int
    seat: int
    move: Move
    rival: int | None
    """The player in the seat that the move is aimed at."""


class Asked(Event, frozen=True):
    player: int
    seat: int
    card: str


class Nuked(Event, frozen=True):
    player: int
    seat: int
    points: int


class Spared(Event, frozen=True):
    """A TRUCE or a BACKUP has saved this seat."""

    player: int
    seat: int
    card: str


class Pulsed(Event, frozen=True):
    """The EMP goes off."""

    seat: int


class FateDrawn(Event, frozen=True):
    player: int
    seat: int
    card: str


class Fizzled(Event, frozen=True):
    """A FATE card found nothing to act on."""

    player: int
    seat: int


class TurnOwed(Event, frozen=True):
    player: int
    seat: int


class SeatsChanged(Event, frozen=True):
    """The player in each seat, before and after."""

    before: tuple[int, ...]
    after: tuple[int, ...]


class BomberFlew(Event, frozen=True):
    owner: int
    origin: int | None
    """`None` when it comes from its owner's hand."""
    target: int
