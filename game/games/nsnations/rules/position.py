"""Positions as plain data."""

from typing import Any

from msgspec import Struct, to_builtins

from game.core.chance import Chance
from game.core.errors import require
from game.core.positions import read_position
from game.core.wording import quoted
from game.games.nsnations.rules.setup import PLAYERS
from game.games.nsnations.rules.state import (
    SET_UP,
    SLOTS,
    Options,
    Piece,
    Seat,
    State,
)
from game.games.nsnations.rules.table_actions import Table
from game.games.nsnations.rules.turns import begin_turn
from game.games.nsnations.rules.validate import check

EMPTY = "-"


class SeatPosition(Struct, forbid_unknown_fields=True):
    deck: list[str] = []
    safe_zone: list[str] = []
    field: list[str] = []
    locations: list[str] = []
    discards: list[str] = []
    influence: int = 0


class Position(Struct, forbid_unknown_fields=True):
    seats: list[SeatPosition] = []
    turn: int = 0
    round: int = 1
    first: int = 0
    sudden: int | None = None


def _piece(text: str) -> Piece:
    card, colon, damage = text.partition(":")
    require(
        not colon or (damage.isascii() and damage.isdigit() and len(damage) < 6),
        f"A damaged nation is written like 'kraven:2', not {quoted(text)}.",
    )
    return Piece(card, int(damage or 0))


def _seat(given: SeatPosition) -> Seat:
    require(len(given.field) <= len(SLOTS), f"A field has only {len(SLOTS)} slots.")
    field = {at: _piece(it) for at, it in zip(SLOTS, given.field, strict=False) if it != EMPTY}
    safe_zone = [_piece(text) for text in given.safe_zone]
    return Seat(given.deck, safe_zone, field, given.locations, given.discards, given.influence)


def arrange(position: object, chance: Chance, values: dict[str, Any]) -> State:
    given = read_position(position, Position)
    require(len(given.seats) in PLAYERS, f"NSNations is for 2 players, not {len(given.seats)}.")
    require(given.round > SET_UP, f"A position is past set-up: there is no round {given.round}.")
    seats = [_seat(seat) for seat in given.seats]
    state = State(Options(**values), chance, seats, given.first, given.turn, given.round)
    state.sudden = given.sudden
    check(state)
    begin_turn(Table(state))
    return state


def position(state: State) -> dict[str, Any]:
    seats = [
        SeatPosition(
            seat.deck,
            [str(piece) for piece in seat.safe_zone],
            [str(seat.field.get(slot, EMPTY)) for slot in SLOTS],
            seat.locations,
            seat.discards,
            seat.influence,
        )
        for seat in state.seats
    ]
    whole = Position(seats, state.turn, state.round, state.first, state.sudden)
    plain: dict[str, Any] = to_builtins(whole)
    return plain
