"""Positions as plain data."""

from typing import Any

from msgspec import Struct, to_builtins

from game.core.chance import Chance
from game.core.errors import require
from game.core.positions import read_position
from game.games.nuked.rules.setup import PLAYERS, empty_table
from game.games.nuked.rules.state import Seat, State
from game.games.nuked.rules.table_actions import Table
from game.games.nuked.rules.turns import begin_turn
from game.games.nuked.rules.validate import check


class SeatPosition(Struct, forbid_unknown_fields=True):
    player: int | None = None
    hand: list[str] = []
    settlement: list[str] = []
    bombers: list[int] = []
    score: int = 0
    """Accepted so that a `position()` can be arranged again; the cards decide it."""


class Position(Struct, forbid_unknown_fields=True):
    seats: list[SeatPosition] = []
    turn: int = 0
    round: int = 1
    deck: list[str] = []
    discards: list[str] = []
    fate: list[str] = []
    fate_discards: list[str] = []


def arrange(position: object, chance: Chance, values: dict[str, Any]) -> State:
    given = read_position(position, Position)
    players = len(given.seats)
    require(players in PLAYERS, f"Nuked is for 2 to 8 players, not {players}.")
    state = empty_table(players, chance, values)
    state.turn, state.round = given.turn, given.round
    state.deck, state.discards = given.deck, given.discards
    state.fate, state.fate_discards = given.fate, given.fate_discards
    for number, seat in enumerate(given.seats):
        player = number if seat.player is None else seat.player
        state.seats[number] = Seat(player, seat.hand, seat.settlement, seat.bombers, {})
    check(state)
    begin_turn(Table(state))
    return state


def position(state: State) -> dict[str, Any]:
    seats = [
        SeatPosition(seat.player, seat.hand, seat.settlement, seat.bombers, seat.score)
        for seat in state.seats
    ]
    piles = (state.deck, state.discards, state.fate, state.fate_discards)
    plain: dict[str, Any] = to_builtins(Position(seats, state.turn, state.round, *piles))
    return plain
