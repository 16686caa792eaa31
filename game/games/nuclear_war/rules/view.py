"""What a player may know: all but the deck, the dice, and the others' hidden cards."""

from math import perm
from random import Random

from game.core.zones import HIDDEN, conceal, fill, without
from game.games.nuclear_war.rules.cards import SECRETS
from game.games.nuclear_war.rules.memory import IN_HAND, certain, layouts
from game.games.nuclear_war.rules.state import Open, Seat, State


def mask(state: State, player: int | None) -> tuple[State, list[str]]:
    masked = state.clone()
    unseen: list[str] = []
    masked.deck, masked.dice = conceal(state.deck, unseen), ()
    for number, seat in enumerate(masked.seats):
        if number != player:
            seat.hand = conceal(seat.hand, unseen, certain(seat.clues, IN_HAND))
            seat.face_down = [
                conceal([card], unseen, certain(seat.clues, slot))[0]
                for slot, card in enumerate(seat.face_down, start=1)
            ]
    return masked, unseen


def unmask(state: State, unseen: list[str], rng: Random) -> None:
    for seat in state.seats:
        if seat.clues and HIDDEN in seat.cards:
            unseen = without(unseen, _follow_clues(seat, rng))
    # Secrets are resolved on sight, so only the deck and hands not yet opened can hold one.
    opened = [seat for number, seat in enumerate(state.seats) if Open(number) not in state.pending]
    supply = iter(sorted(unseen, key=SECRETS.__contains__))
    for seat in opened:
        seat.hand, seat.face_down = fill(seat.hand, supply), fill(seat.face_down, supply)
    rest = list(supply)
    rng.shuffle(rest)
    supply = iter(rest)
    for seat in state.seats:
        seat.hand, seat.face_down = fill(seat.hand, supply), fill(seat.face_down, supply)
    state.deck = fill(state.deck, supply)


def _follow_clues(seat: Seat, rng: Random) -> list[str]:
    """Put the cards known to be somewhere here in places they could be, and return them."""
    shown = seat.hand + seat.face_down
    options = layouts(seat.clues, len(seat.face_down))
    possible = [(held, laid) for held, laid in options if len(held) <= len(seat.hand)]
    # Each unknown card in hand is one more way for a known card to have stayed there.
    weights = [perm(len(seat.hand), len(held)) for held, _ in possible]
    held, laid = rng.choices(possible, weights)[0]
    seat.hand = held + [HIDDEN] * (len(seat.hand) - len(held))
    seat.face_down = [card or HIDDEN for card in laid]
    return without([card for card in seat.hand + seat.face_down if card != HIDDEN], shown)
