"""The check of any state that came from outside: a position or a save."""

from msgspec.structs import asdict

from game.core.cards import check_cards
from game.core.errors import require
from game.core.options import read_options
from game.games.nsnations.rules.cards import CARDS, LOCATIONS, NATIONS
from game.games.nsnations.rules.combat import able_to_answer
from game.games.nsnations.rules.setup import OPTIONS
from game.games.nsnations.rules.state import (
    LOCATION_SLOTS,
    SET_UP,
    SLOTS,
    SUDDEN_TURNS,
    Piece,
    Question,
    Seat,
    State,
    Strike,
)

_NUMBERS = range(100_000)
"""Damage, boosts and Influence: far beyond any game, and short enough for the notation."""


def check(state: State) -> None:
    read_options("NSNations", OPTIONS, asdict(state.options))
    require(state.turn in (0, 1), f"There is no seat {state.turn} to be on turn.")
    require(state.first in (0, 1), f"There is no seat {state.first} to have gone first.")
    require(len(state.winners or ()) <= 1, "Only one player can have won.")
    require(
        state.sudden is None or (state.winners is None) <= state.sudden <= SUDDEN_TURNS,
        f"Sudden elimination cannot have {state.sudden} turns left.",
    )
    for seat in state.seats:
        _check_seat(seat)
    require(
        state.round != SET_UP or not (state.fighting or state.pending),
        "Nothing attacks or answers during set-up.",
    )
    if state.pending:
        _check_pending(state)


def _check_seat(seat: Seat) -> None:
    check_cards(seat.deck, CARDS, "a deck")
    check_cards(seat.discards, CARDS, "the discards")
    check_cards(seat.locations, LOCATIONS, "a location slot")
    check_cards([piece.card for piece in seat.safe_zone], CARDS, "a safe zone")
    check_cards([piece.card for piece in seat.field.values()], NATIONS, "a nation's slot")
    check_cards(seat.spent, NATIONS, "the list of spent abilities")
    require(not seat.undrawn, "This is a player's view, not a whole game.")
    require(len(seat.locations) <= LOCATION_SLOTS, "A player has at most two locations in play.")
    require(seat.influence in _NUMBERS, f"A player cannot have {seat.influence} Influence.")
    require(
        list(seat.field) == [slot for slot in SLOTS if slot in seat.field],
        "A field's slots are 1 to 5, in that order.",
    )
    for piece in (*seat.safe_zone, *seat.field.values()):
        name = CARDS[piece.card].name
        require(piece.card in NATIONS or piece == Piece(piece.card), f"{name} is not a nation.")
        require(piece.damage in _NUMBERS, f"{name} cannot have {piece.damage} damage.")
        for boost in piece.boosts:
            require(boost.card in CARDS and boost.amount in _NUMBERS, f"{name} has a false boost.")


def _check_pending(state: State) -> None:
    strike, asked = state.strike, state.question
    require(state.winners is None, "Nothing can be waiting once the game is over.")
    if strike:
        _check_strike(state, strike)
    for step in state.pending[bool(strike) :]:
        if not isinstance(step, Question):
            raise ValueError("Only one attack can be waiting.")
        require(step.seat in (0, 1), f"There is no seat {step.seat} to be asked.")
        require(len(set(step.slots)) == len(step.slots), "A nation answers a question only once.")
        _check_listeners(state, step)
    require(
        asked and asked.slots and asked.slots == able_to_answer(state, asked),
        "The game is waiting for an answer that no nation can give.",
    )


def _check_strike(state: State, strike: Strike) -> None:
    attacker = state.seats[state.turn].field.get(strike.slot)
    require(
        attacker
        and 1 <= strike.number <= len(CARDS[attacker.card].attacks)
        and strike.target in state.seats[1 - state.turn].field,
        "The waiting attack has no attacker or no target.",
    )
    check_cards(strike.answers, NATIONS, "the answers to an attack")


def _check_listeners(state: State, question: Question) -> None:
    triggers = ["friend-lost"]
    if state.strike:
        attacking = question.seat == state.turn
        triggers = ["friend-attacks"] if attacking else ["attacked", "friend-attacked"]
    field = state.seats[question.seat].field
    require(
        question.about == triggers[0]
        and all(CARDS[field[at].card].trigger in triggers for at in question.slots if at in field),
        "A nation is asked a question that its ability does not answer.",
    )
