"""What a player may know: their own cards, the discards, and what their memory is sure of."""

from collections import Counter
from collections.abc import Collection
from itertools import chain
from random import Random

from game.core.zones import HIDDEN, conceal, fill
from game.games.clans.rules.cards import CHARACTERS, OBJECTS
from game.games.clans.rules.memory import Memory
from game.games.clans.rules.state import State


def mask(state: State, player: int | None) -> tuple[State, list[str]]:
    masked = state.clone()
    unseen: list[str] = []
    top_is_known = player is not None and player == state.topped_by
    masked.deck = conceal(state.deck, unseen, state.deck[:1] if top_is_known else ())
    for number, known in enumerate(state.memory_of(player).seats):
        if number != player:
            seat = masked.seats[number]
            seat.character = conceal(seat.character, unseen, known.character)
            seat.hand = conceal(seat.hand, unseen, known.hand)
            seat.table = conceal(seat.table, unseen, known.table)
            # All that can be said of another's memory is that it holds what everyone saw.
            masked.memories[number] = Memory(state.common.seats[:], state.common.spares)
    return masked, unseen


def unmask(state: State, unseen: list[str], rng: Random) -> None:
    """Fill the choosiest places first. Each takes the first card in line that may lie there."""
    rest, deck = _split_off_deck(state, unseen)
    spares = {card for memory in state.memories for card in memory.spares}
    rest.sort(key=spares.__contains__)
    for seat in state.seats:
        _fill_with(CHARACTERS, seat.character, rest, deck)
    rng.shuffle(rest)
    for seat in state.seats:
        for name in seat.objects_only:
            _fill_with(OBJECTS, getattr(seat, name), rest, deck)
    rng.shuffle(rest)
    rng.shuffle(deck)
    cards = iter(rest + deck)
    for seat in state.seats:
        seat.hand, seat.table = fill(seat.hand, cards), fill(seat.table, cards)
    state.deck = fill(state.deck, cards)


def _split_off_deck(state: State, unseen: list[str]) -> tuple[list[str], list[str]]:
    """After a recycle, the deck holds only cards that everyone saw go into it."""
    if not state.recycled:
        return unseen, []
    recycled, room = Counter(state.recycled), state.deck.count(HIDDEN)
    rest: list[str] = []
    deck: list[str] = []
    for card in unseen:
        (deck if recycled[card] > 0 and len(deck) < room else rest).append(card)
        recycled[card] -= 1
    return rest, deck


def _fill_with(kind: Collection[str], zone: list[str], rest: list[str], deck: list[str]) -> None:
    while HIDDEN in zone:
        card = next(filter(kind.__contains__, chain(rest, deck)))
        (rest if card in rest else deck).remove(card)
        zone[zone.index(HIDDEN)] = card
