"""A moment of NSNations, as plain data. A player's seat has the player's own number."""

from itertools import filterfalse
from typing import Annotated, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.fields import AnyNumber, CardId, Names, SeatNumber, Total
from game.games.nsnations.rules.cards import Trigger

SLOTS = range(1, 6)
Slot = Annotated[int, Names("slot", SLOTS)]
LOCATION_SLOTS = 2
SET_UP = 0
"""The round in which the first nations are deployed."""
SUDDEN_TURNS = 20


class Options(Struct, frozen=True):
    decks: tuple[str | tuple[str, ...], ...] | None
    """A starter deck's id or a list of cards, by player. `None` only in an arranged game."""
    scores: tuple[AnyNumber, ...]
    deck_out_turns: AnyNumber
    ceasefire: bool


class Term(Struct, frozen=True, gc=False):
    """A bonus or reduction, and the card that it comes from."""

    card: CardId
    amount: int


class Piece(Struct, frozen=True, gc=False, omit_defaults=True):
    """A card on the field or in a safe zone, with all that has happened to it."""

    card: CardId
    damage: int = 0
    used: bool = False
    """Its once-per-turn or once-per-card ability is spent."""
    attacked: bool = False
    recalled: bool = False
    stalled: bool = False
    """It may not attack until its owner's turn has ended."""
    boosts: tuple[Term, ...] = ()

    def __str__(self) -> str:
        return f"{self.card}:{self.damage}" if self.damage else self.card


class Seat(Struct):
    deck: list[CardId]
    safe_zone: list[Piece] = []
    field: dict[Slot, Piece] = {}
    """By slot, lowest first."""
    locations: list[CardId] = []
    discards: list[CardId] = []
    influence: int = 0
    spent: tuple[CardId, ...] = ()
    """The nations whose once-per-game ability this player has used."""
    undrawn: tuple[CardId, ...] = ()
    """In a view, whose deck is face down: what that deck holds, sorted."""

    @property
    def free_slot(self) -> int | None:
        return next(filterfalse(self.field.__contains__, SLOTS), None)

    def clone(self) -> "Seat":
        return Seat(
            self.deck[:],
            self.safe_zone[:],
            self.field.copy(),
            self.locations[:],
            self.discards[:],
            self.influence,
            self.spent,
            self.undrawn,
        )


class Strike(Struct, frozen=True, gc=False, tag="strike"):
    """An attack by the player on turn that is declared and has yet to land."""

    slot: Slot
    target: Slot
    number: int = 1
    answers: tuple[CardId, ...] = ()
    """The nations, of either side, that have used an ability on it."""


class Question(Struct, frozen=True, gc=False, tag="question"):
    seat: SeatNumber
    slots: tuple[Slot, ...]
    """The nations that may still answer."""
    about: Trigger


class State(Struct):
    options: Options
    chance: Chance
    seats: list[Seat]
    first: SeatNumber = 0
    turn: SeatNumber = 0
    round: Total = SET_UP
    fighting: bool = False
    """The turn's first attack has been made."""
    sudden: int | None = None
    """In sudden elimination, the turns that are left."""
    pending: list[Strike | Question] = []
    """A stack. Between moves it is empty or has a question on top."""
    winners: tuple[SeatNumber, ...] | None = None

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def question(self) -> Question | None:
        step = self.pending[-1] if self.pending else None
        return step if isinstance(step, Question) else None

    @property
    def strike(self) -> Strike | None:
        step = self.pending[0] if self.pending else None
        return step if isinstance(step, Strike) else None

    @property
    def to_move(self) -> int | None:
        if self.winners is not None:
            return None
        return question.seat if self.pending and (question := self.question) else self.turn

    @property
    def ceasefire(self) -> bool:
        return self.options.ceasefire and self.round <= 1

    def clone(self) -> Self:
        seats = [seat.clone() for seat in self.seats]
        return replace(self, chance=self.chance.clone(), seats=seats, pending=self.pending[:])
