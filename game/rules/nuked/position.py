"""Positions as plain data, and the check of any state that came from outside."""

from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from game.core.cards import check_cards
from game.core.chance import Chance
from game.core.errors import require
from game.core.options import read_options
from game.core.positions import read_position
from game.core.zones import holds
from game.rules.nuked.cards import CARDS, FATES, SETTLEMENT_CARDS
from game.rules.nuked.setup import OPTIONS, PLAYERS, check_teams, empty_table
from game.rules.nuked.state import BackupQuestion, Seat, State, TradeQuestion
from game.rules.nuked.table import Table
from game.rules.nuked.turns import begin_turn

_MOST_TURNS_OWED = 1000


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


def check(state: State) -> None:
    numbers = range(state.players)
    read_options("Nuked", OPTIONS, asdict(state.options))
    check_teams(state.options.teams, state.players)
    require(state.turn in numbers, f"There is no seat {state.turn} to be on turn.")
    require(state.round >= 1, f"There is no round {state.round}.")
    require(
        sorted(seat.player for seat in state.seats) == list(numbers),
        f"Each player from 0 to {numbers[-1]} must sit in one seat.",
    )
    require(
        len(state.turns_owed) == len(state.drew_fate) == state.players
        and all(0 <= owed <= _MOST_TURNS_OWED for owed in state.turns_owed),
        "The turns owed and FATE draws do not fit the players.",
    )
    check_cards(state.deck, CARDS, "the deck")
    check_cards(state.discards, CARDS, "the discards")
    check_cards(state.fate + state.fate_discards, FATES, "the FATE deck")
    for number, seat in enumerate(state.seats):
        check_cards(seat.hand, CARDS, "a hand")
        check_cards(seat.settlement, SETTLEMENT_CARDS, "a settlement")
        for owner in seat.bombers:
            require(
                owner in numbers and owner != number,
                f"Seat {owner} cannot own a BOMBER over seat {number}.",
            )
        for player, cards in seat.known.items():
            require(
                player in numbers and holds(seat.hand, cards),
                f"What player {player} knows of seat {number}'s hand is not in it.",
            )
    _check_question(state)


def _check_question(state: State) -> None:
    question = state.question
    if question is None:
        return
    saved = question.saved if isinstance(question, BackupQuestion) else ()
    for seat in (question.seat, *saved):
        require(0 <= seat < state.players, f"There is no seat {seat} to be asked.")
    if isinstance(question, TradeQuestion):
        require(state.unbunkered_others(question.seat), "There is nobody to trade hands with.")
