"""Nuke!'s own events. All are public: the secrets travel in `Moved` and `Shown` events."""

from typing import Literal

from game.core.events import Event
from game.core.fields import CardId, SeatNumber, Total

Verdict = Literal["stronger-clan", "clan-over-clanless", "same-clan", "both-clanless"]
TieBreaker = Literal["first-call", "stronger-clan", "original"]


class Dealt(Event, frozen=True):
    """The cards are out, and the dealer must give one to start the game."""

    dealer: SeatNumber


class Recycled(Event, frozen=True):
    """Follows each `Reshuffled`."""

    recycles: Total
    last_round: Total | None


class Flashed(Event, frozen=True):
    """A Flash Card is shown. Its effect follows, and then its move to the discards."""

    seat: SeatNumber
    card: CardId
    target: SeatNumber | None


class TurnedUp(Event, frozen=True):
    seat: SeatNumber
    card: CardId


class TurnedDown(Event, frozen=True):
    seat: SeatNumber


class Challenged(Event, frozen=True):
    """A fight begins. Each table card that lay face down is `TurnedUp`, then comes `Fought`."""

    attacker: SeatNumber
    defender: SeatNumber


class Fought(Event, frozen=True):
    attacker: SeatNumber
    defender: SeatNumber
    attack: CardId
    defence: CardId
    winner: SeatNumber | None
    why: Verdict


class Rewarded(Event, frozen=True):
    winner: SeatNumber
    loser: SeatNumber
    choice: Literal["swap", "flip", "pass"]


class Called(Event, frozen=True):
    seat: SeatNumber
    order: int
    """1 for the call that sounds the alarm."""


class Countdown(Event, frozen=True):
    """Told at each turn, call and recycle while a reveal is on its way."""

    turns_left: int


class CallsFellDue(Event, frozen=True):
    callers: tuple[SeatNumber, ...]


class TimeRanOut(Event, frozen=True):
    """The last round of a timed game is over."""


class Revealed(Event, frozen=True):
    """A seat's cards are laid open, once: as a caller, or else in the showdown."""

    seat: SeatNumber
    character: CardId
    hand: tuple[CardId, ...]
    table: CardId
    goals: tuple[CardId, ...]


class CallChecked(Event, frozen=True):
    seat: SeatNumber
    goals: int
    needed: int


class PutOut(Event, frozen=True):
    """Follows the moves that take a failed caller's cards to the discards."""

    seat: SeatNumber


class Resumed(Event, frozen=True):
    """Every caller has failed, so no call stands and play goes on."""

    dealer: SeatNumber


class ShowdownBegan(Event, frozen=True):
    seats: tuple[SeatNumber, ...]


class Counted(Event, frozen=True):
    counts: tuple[tuple[SeatNumber, int], ...]
    """Each seat in the showdown, with its number of Goal Cards."""
    leaders: tuple[SeatNumber, ...]


class TieNarrowed(Event, frozen=True):
    by: TieBreaker
    tied: tuple[SeatNumber, ...]
    left: tuple[SeatNumber, ...]
