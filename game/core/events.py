"""What happened, as data. Each game adds its own events to these."""

from typing import Annotated, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.fields import AtMost, CardId, SeatNumber, Total
from game.core.zones import HIDDEN, Zone


class Event(Struct, frozen=True, tag=True, gc=False):
    def seen_by(self, player: int | None) -> Self:
        """This event with what that player (`None`: the whole table) may not know left out."""
        return self


class CardEvent(Event, frozen=True, kw_only=True):
    """An event whose `cards` only its witnesses see. With no list of them, everyone does."""

    cards: tuple[CardId, ...]
    witnesses: tuple[SeatNumber, ...] | None = None

    def seen_by(self, player: int | None) -> Self:
        if self.witnesses is None or player in self.witnesses:
            return self
        return replace(self, cards=(HIDDEN,) * len(self.cards))


class Moved(CardEvent, frozen=True):
    """Cards went from one zone to another. No card changes zone without one of these."""

    source: Zone
    target: Zone
    why: str


class Shown(CardEvent, frozen=True):
    """Cards were looked at where they lie."""

    zone: Zone


class Reshuffled(Event, frozen=True):
    source: Zone
    target: Zone
    count: Annotated[int, AtMost(500)]


class TurnBegan(Event, frozen=True):
    player: SeatNumber
    seat: SeatNumber
    round: Total


class TurnLost(Event, frozen=True):
    player: SeatNumber
    seat: SeatNumber


class GameOver(Event, frozen=True):
    winners: tuple[SeatNumber, ...]
    why: str
