"""Nuked's own events. The cards that they move follow as `Moved` events."""

from game.core.events import Event
from game.core.fields import CardId, SeatNumber
from game.games.nuked.rules.moves import Move


class Acted(Event, frozen=True):
    """Opens the events of every move. All moves of Nuked are made in the open."""

    player: SeatNumber
    seat: SeatNumber
    move: Move
    rival: SeatNumber | None
    """The player in the seat that the move is aimed at."""


class Asked(Event, frozen=True):
    player: SeatNumber
    seat: SeatNumber
    card: CardId


class Nuked(Event, frozen=True):
    player: SeatNumber
    seat: SeatNumber
    points: int


class Spared(Event, frozen=True):
    """A TRUCE or a BACKUP has saved this seat."""

    player: SeatNumber
    seat: SeatNumber
    card: CardId


class Pulsed(Event, frozen=True):
    """The EMP goes off."""

    seat: SeatNumber


class FateDrawn(Event, frozen=True):
    player: SeatNumber
    seat: SeatNumber
    card: CardId


class Fizzled(Event, frozen=True):
    """A FATE card found nothing to act on."""

    player: SeatNumber
    seat: SeatNumber


class TurnOwed(Event, frozen=True):
    player: SeatNumber
    seat: SeatNumber


class SeatsChanged(Event, frozen=True):
    """The player in each seat, before and after."""

    before: tuple[SeatNumber, ...]
    after: tuple[SeatNumber, ...]


class BomberFlew(Event, frozen=True):
    owner: SeatNumber
    origin: SeatNumber | None
    """`None` when it comes from its owner's hand."""
    target: SeatNumber
