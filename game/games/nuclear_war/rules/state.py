"""A moment of Nuclear War, as plain data. Nobody changes seats, so a player is their seat."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.fields import CardId, Hand, SeatNumber, Total
from game.core.mix import Mix
from game.core.zones import clockwise
from game.games.nuclear_war.rules.memory import Clues

DEALT = 9
FULL_HAND = 10
FACE_DOWN_SLOTS = 2
DETERRENT_SLOTS = 2
OPENING_ROUND = 0


class Options(Struct, frozen=True, omit_defaults=True):
    even_start: bool
    short_war: bool
    fair_warning: bool
    chain_reaction: bool
    mix: Mix = ()
    populations: tuple[int, ...] = ()
    """By seat, in place of the population cards."""
    round_limit: int | None = None
    hold_out: SeatNumber | None = None
    """This seat wins if it is alive at the round limit. Otherwise the most people win."""


class Seat(Struct):
    population: Total
    hand: Hand
    deterrents: list[CardId]
    face_down: list[CardId]
    """Oldest first."""
    face_up: list[CardId]
    """A waiting carrier and its dropped warheads, then any card that is being resolved."""
    salvo: list[CardId]
    """The carriers and warheads announced in a final retaliation, until they are spent."""
    lost_to: tuple[Total, ...]
    """The millions that each seat has killed or taken here."""
    turns_owed: int = 0
    sheltered: bool = False
    """Fair warning: nothing takes this seat's last million."""
    clues: Clues = ()

    @property
    def cards(self) -> list[str]:
        """Those that count towards ten."""
        return self.hand + self.deterrents + self.face_down

    @property
    def exposed(self) -> int:
        """The most people that this seat can lose."""
        return self.population - self.sheltered

    def clone(self) -> "Seat":
        return Seat(
            self.population, self.hand[:], self.deterrents[:], self.face_down[:], self.face_up[:],
            self.salvo[:], self.lost_to, self.turns_owed, self.sheltered, self.clues,
        )  # fmt: skip


class Attack(Struct, frozen=True, gc=False):
    attacker: SeatNumber
    target: SeatNumber
    carrier: CardId
    warhead: CardId
    craft: int | None = None
    """Numbers the carriers of a final retaliation, since one bomber may make several attacks."""
    room: int = 0
    """In a final retaliation, the megatons that the carrier can take after this warhead."""


class _Step(Struct, frozen=True, gc=False, tag=True):
    seat: SeatNumber


class Open(_Step, frozen=True):
    """The opening round: the secrets dealt to this seat are resolved."""


class Draw(_Step, frozen=True):
    """This seat draws until it has its full number of cards."""


class Fire(_Step, frozen=True):
    """The attacks of this seat's final retaliation are made."""


class Commit(_Step, frozen=True):
    """The opening round: which card goes face down?"""


class Plan(_Step, frozen=True):
    """Which card goes face down this turn, and does a deterrent change first?"""

    may_deter: bool = True


class Aim(_Step, frozen=True):
    """Who is the target of this warhead, propaganda or secret?"""

    card: CardId


class Intercept(_Step, frozen=True):
    """Does this seat stop the first of the state's `attacks`?"""


class Retaliate(_Step, frozen=True):
    """What else does this seat launch?"""


class Replace(_Step, frozen=True):
    """Peace has returned: does this seat change a face-down card?"""

    changed: tuple[int, ...] = ()


Question = Commit | Plan | Aim | Intercept | Retaliate | Replace
Step = Open | Draw | Fire | Question


class State(Struct):
    options: Options
    chance: Chance
    seats: list[Seat]
    deck: list[CardId]
    discards: list[CardId]
    secrets: list[CardId]
    """Those resolved during the present drawing."""
    pending: list[Step]
    """The rest of this turn, as a stack: the last step comes first."""
    attacks: tuple[Attack, ...] = ()
    """Announced and not yet settled, in order."""
    fallen: tuple[SeatNumber, ...] = ()
    """Those who wait to retaliate, in order."""
    dice: tuple[int, ...] = ()
    """Rolls that a position has fixed."""
    turn: SeatNumber = 0
    round: Total = OPENING_ROUND
    war: bool = False
    interceptor: SeatNumber | None = None
    """The last to intercept in this turn."""
    winners: tuple[SeatNumber, ...] | None = None

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def question(self) -> Step | None:
        return self.pending[-1] if self.pending else None

    @property
    def to_move(self) -> int | None:
        return self.pending[-1].seat if self.pending and self.winners is None else None

    def clone(self) -> Self:
        twin = replace(self)
        twin.chance = self.chance.clone()
        twin.seats = [seat.clone() for seat in self.seats]
        twin.deck, twin.discards = self.deck[:], self.discards[:]
        twin.secrets, twin.pending = self.secrets[:], self.pending[:]
        return twin

    def targets(self, seat: int) -> list[int]:
        """The other living seats, clockwise."""
        seats, living = self.seats, []
        for other in clockwise(seat, len(seats)):
            if seats[other].population:
                living.append(other)
        return living

    @property
    def rounds_left(self) -> int | None:
        """Before the round limit, this one included."""
        limit = self.options.round_limit
        return None if limit is None else limit - self.round + 1

    def winners_on_time(self) -> tuple[int, ...]:
        holder = self.options.hold_out
        if holder is not None and self.seats[holder].population:
            return (holder,)
        most = max(seat.population for seat in self.seats)
        return tuple(number for number, seat in enumerate(self.seats) if seat.population == most)

    def survivors(self) -> list[int]:
        """Clockwise, starting with the seat on turn."""
        return [self.turn] * bool(self.seats[self.turn].population) + self.targets(self.turn)
