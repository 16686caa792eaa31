"""Positions as plain data."""

from typing import Any

from msgspec import Struct, to_builtins

from game.core.chance import Chance
from game.core.errors import require
from game.core.positions import read_position
from game.games.nuclear_war.rules.eliminations import check_survivors
from game.games.nuclear_war.rules.setup import PLAYERS, empty_table
from game.games.nuclear_war.rules.state import State
from game.games.nuclear_war.rules.table_actions import Table
from game.games.nuclear_war.rules.turns import begin_turn, run_on
from game.games.nuclear_war.rules.validate import check_table


class SeatPosition(Struct, forbid_unknown_fields=True):
    population: int = 0
    hand: list[str] = []
    deterrents: list[str] = []
    face_down: list[str] = []
    face_up: list[str] = []
    salvo: list[str] = []
    turns_owed: int = 0


class Position(Struct, forbid_unknown_fields=True):
    seats: list[SeatPosition] = []
    turn: int = 0
    round: int = 1
    war: bool = False
    deck: list[str] = []
    discards: list[str] = []
    secrets: list[str] = []
    dice: list[int] = []


def arrange(position: object, chance: Chance, values: dict[str, Any]) -> State:
    given = read_position(position, Position)
    players = len(given.seats)
    require(players in PLAYERS, f"Nuclear War is for 2 to 6 players, not {players}.")
    require(given.round >= 1, "A position is past the opening round, so its round is 1 or more.")
    state = empty_table(players, chance, values)
    state.turn, state.round, state.war = given.turn, given.round, given.war
    state.deck, state.discards, state.secrets = given.deck, given.discards, given.secrets
    state.dice = tuple(given.dice)
    for seat, described in zip(state.seats, given.seats, strict=True):
        for key in SeatPosition.__struct_fields__:
            setattr(seat, key, getattr(described, key))
    check_table(state)
    table, survivors = Table(state), state.survivors()
    if len(survivors) > 1:
        begin_turn(table, survivors[0])
        run_on(table)
    else:
        check_survivors(table)
    return state


def position(state: State) -> dict[str, Any]:
    keys = SeatPosition.__struct_fields__
    seats = [SeatPosition(*(getattr(seat, key) for key in keys)) for seat in state.seats]
    piles = (state.deck, state.discards, state.secrets, list(state.dice))
    plain: dict[str, Any] = to_builtins(Position(seats, state.turn, state.round, state.war, *piles))
    return plain
