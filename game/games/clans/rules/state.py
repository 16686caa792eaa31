"""A moment of Nuke!, as plain data. Player and seat are the same number throughout."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.fields import AnyNumber, CardId, Hand, SeatNumber, Total
from game.core.mix import Mix
from game.core.zones import HIDDEN, clockwise
from game.games.clans.rules.goals import goal_cards
from game.games.clans.rules.memory import Memory

HAND_SIZE = 3
FIRST_CALLING_ROUND = 2

Step = Literal["opening", "table", "discard", "fight", "reward", "give"]


class Options(Struct, frozen=True, omit_defaults=True):
    recycle_limit: AnyNumber | None
    goals_to_call: int
    mix: Mix = ()
    clans: tuple[str, ...] = ()
    """The only clans in the pack. With none, all are."""
    open_characters: bool = False
    ceasefire: bool = False


class Seat(Struct):
    character: list[CardId]
    hand: Hand
    table: list[CardId]
    exposed: bool = False
    out: bool = False
    objects_only: tuple[str, ...] = ()
    """The zones that everyone knows to hold only objects, from the way they were filled."""

    @property
    def held(self) -> list[str]:
        return self.hand + self.table

    @property
    def goals(self) -> list[str]:
        """In a view, those of its Goal Cards that the viewer can be sure of."""
        if self.character in ([], [HIDDEN]):
            return []
        return goal_cards(self.character[0], self.held)

    def clone(self) -> "Seat":
        character, hand, table = self.character[:], self.hand[:], self.table[:]
        return Seat(character, hand, table, self.exposed, self.out, self.objects_only)


class Reward(Struct, frozen=True, gc=False):
    """A fight's winner has yet to choose."""

    winner: SeatNumber
    loser: SeatNumber


class State(Struct):
    options: Options
    chance: Chance
    seats: list[Seat]
    deck: list[CardId]
    discards: list[CardId]
    memories: list[Memory]
    """By player."""
    common: Memory
    """What the whole table has seen."""
    turn: SeatNumber = 0
    round: Total = 1
    opening: bool = False
    """The dealer has yet to give the card that starts the game."""
    has_tabled: bool = False
    has_discarded: bool = False
    has_fought: bool = False
    reward: Reward | None = None
    callers: tuple[SeatNumber, ...] = ()
    """In the order in which they called."""
    due_round: Total | None = None
    """The round at whose end the calls fall due."""
    recycles: Total = 0
    last_round: Total | None = None
    """Set once the recycle limit is reached."""
    recycled: tuple[CardId, ...] = ()
    """The discards that the deck was last made from, sorted."""
    topped_by: SeatNumber | None = None
    """The dealer who gave the deck its top card, and so knows it."""
    winners: tuple[SeatNumber, ...] | None = None

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def to_move(self) -> int | None:
        if self.winners is not None:
            return None
        return self.turn if self.reward is None else self.reward.winner

    @property
    def step(self) -> Step:
        """The first step of the turn that is still open. "table" and "fight" may be skipped."""
        if self.opening:
            return "opening"
        if self.reward is not None:
            return "reward"
        if not self.has_discarded:
            return "discard" if self.has_tabled else "table"
        return "give" if self.has_fought or self.ceasefire else "fight"

    @property
    def ceasefire(self) -> bool:
        """Nobody's cards may be fought for, stolen or destroyed before everyone has had a turn."""
        return self.options.ceasefire and self.round < FIRST_CALLING_ROUND

    @property
    def living(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.out]

    @property
    def dealer(self) -> int:
        """The last seat, or the nearest living one on its right."""
        return self.living[-1] if self.seats[-1].out else len(self.seats) - 1

    def rivals_of(self, seat: int) -> list[int]:
        """The other living seats, beginning on the left."""
        seats, rivals = self.seats, []
        for other in clockwise(seat, len(seats)):
            if not seats[other].out:
                rivals.append(other)
        return rivals

    def memory_of(self, player: int | None) -> Memory:
        return self.common if player is None else self.memories[player]

    def clone(self) -> Self:
        twin = replace(self)
        twin.chance = self.chance.clone()
        twin.seats = [seat.clone() for seat in self.seats]
        twin.deck, twin.discards = self.deck[:], self.discards[:]
        twin.memories = [memory.clone() for memory in self.memories]
        twin.common = self.common.clone()
        return twin
