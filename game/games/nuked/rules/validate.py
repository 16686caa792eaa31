"""The check of any state that came from outside: a position or a save."""

from msgspec.structs import asdict

from game.core.cards import check_cards
from game.core.errors import require
from game.core.options import read_options
from game.core.zones import holds
from game.games.nuked.rules.cards import CARDS, FATES, SETTLEMENT_CARDS
from game.games.nuked.rules.setup import OPTIONS, check_teams
from game.games.nuked.rules.state import BackupQuestion, State, TradeQuestion

_MOST_TURNS_OWED = 1000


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
