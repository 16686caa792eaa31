"""Nuclear War's own events. The cards that they move follow as `Moved` events."""

from typing import Self

from msgspec.structs import replace

from game.core.events import Event
from game.core.fields import CardId, SeatNumber, Total
from game.core.zones import HIDDEN
from game.games.nuclear_war.rules.fallout import Blast
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.state import Attack


class Acted(Event, frozen=True):
    """Opens the events of every move. Only its player sees a card laid from the hand."""

    seat: SeatNumber
    move: Move

    def seen_by(self, player: int | None) -> Self:
        face_down = self.move.verb in ("place", "replace") and not self.move.from_deterrent
        if face_down and player != self.seat:
            return replace(self, move=replace(self.move, card=HIDDEN))
        return self


class PopulationDealt(Event, frozen=True):
    seat: SeatNumber
    values: tuple[int, ...]


class PopulationChanged(Event, frozen=True):
    seat: SeatNumber
    change: Total
    total: Total
    cause: str
    """A card's id, `backfire`, `chain-reaction`, `even-start` or `short-war`."""
    other: SeatNumber | None = None
    """The seat that did it, or that the people came from or went to."""


class Sheltered(Event, frozen=True):
    """Fair warning has kept this seat's last million."""

    seat: SeatNumber


class WarBegan(Event, frozen=True):
    seat: SeatNumber


class PeaceReturned(Event, frozen=True):
    pass


class SecretRevealed(Event, frozen=True):
    seat: SeatNumber
    card: CardId


class HandOpened(Event, frozen=True):
    """The opening round: this seat holds no more secrets."""

    seat: SeatNumber


class Fizzled(Event, frozen=True):
    """A card did nothing: a peacetime card in war, a warhead with no carrier, and the like."""

    seat: SeatNumber
    card: CardId


class TurnOwed(Event, frozen=True):
    seat: SeatNumber
    cause: str


class Launched(Event, frozen=True):
    """An attack is in the air, and its target is asked whether they intercept."""

    attack: Attack


class Intercepted(Event, frozen=True):
    attack: Attack
    card: CardId


class Rolled(Event, frozen=True):
    attack: Attack
    blast: Blast


class Skipped(Event, frozen=True):
    """An announced attack is not made."""

    attack: Attack
    why: str
    """`target-gone`, `bomber-lost` or `chain-reaction`."""


class Eliminated(Event, frozen=True):
    seat: SeatNumber
    cause: str


class RetaliationBegan(Event, frozen=True):
    seat: SeatNumber


class RetaliationEnded(Event, frozen=True):
    seat: SeatNumber
