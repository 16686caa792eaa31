"""A moment of Nuked, as plain data."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.fields import AnyNumber, CardId, Hand, SeatNumber, Total
from game.core.mix import Mix
from game.core.zones import Zone, clockwise
from game.games.nuked.rules.cards import BUNKER, POINTS

HAND_SIZE = 5
FATE_DECK = Zone("fate")
FATE_DISCARDS = Zone("fate_discards")


class Options(Struct, frozen=True, omit_defaults=True):
    warmonger: bool
    teams: bool
    goal: int
    fewer_nukes: bool
    free_discard: bool
    round_limit: AnyNumber | None
    mix: Mix = ()
    swarm_steals: bool = False


class Seat(Struct):
    """What stays behind when its player gets up."""

    player: SeatNumber
    hand: Hand
    settlement: list[CardId]
    bombers: list[SeatNumber]
    """The seat that owns each BOMBER over this one."""
    known: dict[SeatNumber, tuple[CardId, ...]]
    """For each other player who has seen this hand, the cards that must still be in it."""

    @property
    def bunkered(self) -> bool:
        return BUNKER in self.settlement

    @property
    def score(self) -> int:
        return sum(map(POINTS.__getitem__, self.settlement))

    def clone(self) -> "Seat":
        return Seat(
            self.player, self.hand[:], self.settlement[:], self.bombers[:], self.known.copy()
        )


class TruceQuestion(Struct, frozen=True, tag="truce"):
    seat: SeatNumber


class BackupQuestion(Struct, frozen=True, tag="backup"):
    seat: SeatNumber
    saved: tuple[SeatNumber, ...] = ()


class TradeQuestion(Struct, frozen=True, tag="trade"):
    seat: SeatNumber


Question = TruceQuestion | BackupQuestion | TradeQuestion


class State(Struct):
    options: Options
    chance: Chance
    seats: list[Seat]
    deck: list[CardId]
    discards: list[CardId]
    fate: list[CardId]
    fate_discards: list[CardId]
    turns_owed: list[int]
    """By player, as is `drew_fate`."""
    drew_fate: list[bool]
    turn: SeatNumber = 0
    round: Total = 1
    free_settler: bool = False
    has_bombed: bool = False
    has_stolen: bool = False
    question: Question | None = None
    winners: tuple[SeatNumber, ...] | None = None

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def to_move(self) -> int | None:
        if self.winners is not None:
            return None
        return self.seats[self.turn if self.question is None else self.question.seat].player

    def clone(self) -> Self:
        twin = replace(self)
        twin.chance = self.chance.clone()
        twin.seats = [seat.clone() for seat in self.seats]
        twin.deck, twin.discards = self.deck[:], self.discards[:]
        twin.fate, twin.fate_discards = self.fate[:], self.fate_discards[:]
        twin.turns_owed, twin.drew_fate = self.turns_owed[:], self.drew_fate[:]
        return twin

    def seat_of(self, player: int) -> int:
        number = 0
        while self.seats[number].player != player:
            number += 1
        return number

    @property
    def teams(self) -> int:
        """Without teams, everyone is a team of one."""
        return len(self.seats) // 2 if self.options.teams else len(self.seats)

    def team_of(self, player: int) -> int:
        return player % self.teams

    def team_score(self, player: int) -> int:
        return self.team_scores()[self.team_of(player)]

    def team_scores(self) -> list[int]:
        teams = self.teams
        scores = [0] * teams
        for seat in self.seats:
            points = 0
            for card in seat.settlement:
                points += POINTS[card]
            scores[seat.player % teams] += points
        return scores

    def are_rivals(self, seat: int, other: int) -> bool:
        return self.team_of(self.seats[seat].player) != self.team_of(self.seats[other].player)

    def unbunkered_others(self, seat: int) -> list[int]:
        """Clockwise, so the first is the neighbour on the left and the last on the right."""
        seats = self.seats
        others = clockwise(seat, len(seats))
        return [other for other in others if BUNKER not in seats[other].settlement]

    def open_rivals(self, seat: int) -> list[int]:
        """The seats that this one may attack."""
        others = self.unbunkered_others(seat)
        if self.options.teams:
            return [other for other in others if self.are_rivals(seat, other)]
        return others
