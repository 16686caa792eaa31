"""Positions as plain data."""

from typing import Any

from msgspec import Struct, to_builtins

from game.core.chance import Chance
from game.core.errors import require
from game.core.positions import read_position
from game.games.clans.rules.setup import PLAYERS, empty_table, show_open_characters
from game.games.clans.rules.state import FIRST_CALLING_ROUND, HAND_SIZE, Seat, State
from game.games.clans.rules.table_actions import Table, table_card, zones_of
from game.games.clans.rules.turns import begin_turn
from game.games.clans.rules.validate import check_cards_and_seats


class SeatPosition(Struct, forbid_unknown_fields=True):
    character: list[str] = []
    hand: list[str] = []
    table: list[str] = []
    exposed: bool = False
    out: bool = False
    goals: int = 0
    """Accepted because `position()` writes it; the cards decide it."""


class Position(Struct, forbid_unknown_fields=True):
    seats: list[SeatPosition] = []
    turn: int = 0
    round: int = FIRST_CALLING_ROUND
    deck: list[str] = []
    discards: list[str] = []


def arrange(position: object, chance: Chance, values: dict[str, Any]) -> State:
    given = read_position(position, Position)
    players = len(given.seats)
    require(players in PLAYERS, f"Nuke! is for 2 to 14 players, not {players}.")
    state = empty_table(players, chance, values)
    state.turn, state.round = given.turn, given.round
    state.deck, state.discards = given.deck[:], given.discards[:]
    state.seats = [
        Seat(seat.character[:], seat.hand[:], seat.table[:], seat.exposed, seat.out)
        for seat in given.seats
    ]
    check_cards_and_seats(state, hand_on_turn=HAND_SIZE + 1)
    table = Table(state)
    for number, seat in enumerate(state.seats):
        for zone in zones_of(number):
            table.look(zone, None if seat.exposed and zone == table_card(number) else (number,))
    show_open_characters(table)
    begin_turn(table, state.turn)
    return state


def position(state: State) -> dict[str, Any]:
    seats = [
        SeatPosition(seat.character, seat.hand, seat.table, seat.exposed, seat.out, len(seat.goals))
        for seat in state.seats
    ]
    plain: dict[str, Any] = to_builtins(
        Position(seats, state.turn, state.round, state.deck, state.discards)
    )
    return plain
