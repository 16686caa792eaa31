"""Nuke!'s own events. All are public: the secrets travel in `Moved` and `Shown` events."""

from typing import Literal

from game.core.events import Event

Verdict = Literal["stronger-clan", "clan-over-clanless", "same-clan", "both-clanless"]
TieBreaker = Literal["first-call", "stronger-clan", "original"]


class Dealt(Event, frozen=True):
    """The cards are out, and the dealer must give one to start the game."""

    dealer: int


class Recycled(Event, frozen=True):
    """Follows each `Reshuffled`."""

    recycles: int
    last_round: int | None


class Flashed(Event, frozen=True):
    """A Flash Card is shown. Its effect follows, and then its move to the discards."""

    seat: int
    card: str
    target: int | None


class TurnedUp(Event, frozen=True):
    seat: int
    card: str


class TurnedDown(Event, frozen=True):
    seat: int


class Challenged(Event, frozen=True):
    """A fight begins. Each table card that lay face down is `TurnedUp`, then comes `Fought`."""

    attacker: int
    defender: int


class Fought(Event, frozen=True):
    attacker: int
    defender: int
    attack: str
    defence: str
    winner: int | None
    why: Verdict


class Rewarded(Event, frozen=True):
    winner: int
    loser: int
    choice: Literal["swap", "flip", "pass"]


class Called(Event, frozen=True):
    seat: int
    order: int
    """1 for the call that sounds the alarm."""


class Countdown(Event, frozen=True):
    """Told at each turn, call and recycle while a reveal is on its way."""

    turns_left: int


class CallsFellDue(Event, frozen=True):
    callers: tuple[int, ...]


class TimeRanOut(Event, frozen=True):
    """The last round of a timed game is over."""


class Revealed(Event, frozen=True):
    """A seat's cards are laid open, once: as a caller, or else in the showdown."""

    seat: int
    character: str
    hand: tuple[str, ...]
    table: str
    goals: tuple[str, ...]


class CallChecked(Event, frozen=True):
    seat: int
    goals: int
    needed: int


class PutOut(Event, frozen=True):
    """Follows the moves that take a failed caller's cards to the discards."""

    seat: int


class Resumed(Event, frozen=True):
    """Every caller has failed, so no call stands and play goes on."""

    dealer: int


class ShowdownBegan(Event, frozen=True):
    seats: tuple[int, ...]


class Counted(Event, frozen=True):
    counts: tuple[tuple[int, int], ...]
    """Each seat in the showdown, with its number of Goal Cards."""
    leaders: tuple[int, ...]


class TieNarrowed(Event, frozen=True):
    by: TieBreaker
    tied: tuple[int, ...]
    left: tuple[int, ...]
