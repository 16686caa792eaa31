"""What a player may know: all but the two decks and the hands that they have not seen."""

from itertools import filterfalse
from random import Random

from game.core.zones import conceal, fill
from game.games.nuked.rules.cards import FATES
from game.games.nuked.rules.state import State


def mask(state: State, player: int | None) -> tuple[State, list[str]]:
    masked = state.clone()
    unseen: list[str] = []
    masked.deck = conceal(state.deck, unseen)
    masked.fate = conceal(state.fate, unseen)
    for seat in masked.seats:
        seat.known = {who: cards for who, cards in seat.known.items() if who == player}
        if seat.player != player:
            seat.hand = conceal(seat.hand, unseen, next(iter(seat.known.values()), ()))
    return masked, unseen


def unmask(state: State, unseen: list[str], rng: Random) -> None:
    state.fate = list(filter(FATES.__contains__, unseen))
    cards = filterfalse(FATES.__contains__, unseen)
    state.deck = fill(state.deck, cards)
    for seat in state.seats:
        seat.hand = fill(seat.hand, cards)
