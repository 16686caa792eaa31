"""Places where cards lie, and how they are hidden from a player and dealt out again."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any

from msgspec import Struct

from game.core.fields import SeatNumber

HIDDEN = "?"
"""Stands for a card that the viewer may not know."""


class Zone(Struct, frozen=True, gc=False):
    """Named as in the game's positions. A pile that belongs to nobody has no seat."""

    name: str
    seat: SeatNumber | None = None


DECK = Zone("deck")
DISCARDS = Zone("discards")


def seat_zone(name: str) -> Callable[[int], Zone]:
    """The function that gives any seat's zone of this name."""
    return cache(partial(Zone, name))


hand = seat_zone("hand")


def pile_of(state: Any, zone: Zone) -> list[str]:
    """The list of that name on the state, or on one of the state's `seats`."""
    cards: list[str] = getattr(state if zone.seat is None else state.seats[zone.seat], zone.name)
    return cards


def without(cards: Iterable[str], removed: Iterable[str]) -> list[str]:
    """The cards left once one copy of each removed card, where there is one, is taken out."""
    left = list(cards)
    for card in removed:
        if card in left:
            left.remove(card)
    return left


def holds(cards: Sequence[str], wanted: Sequence[str]) -> bool:
    return len(without(cards, wanted)) == len(cards) - len(wanted)


def conceal(cards: list[str], unseen: list[str], known: Sequence[str] = ()) -> list[str]:
    """A zone as seen by someone who knows only `known` of it; the rest joins `unseen`."""
    unseen += without(cards, known) if known else cards
    return sorted(known) + [HIDDEN] * (len(cards) - len(known))


def fill(cards: list[str], supply: Iterator[str]) -> list[str]:
    if HIDDEN not in cards:
        return cards[:]
    if cards.count(HIDDEN) == len(cards):
        return [*islice(supply, len(cards))]
    return [next(supply) if card == HIDDEN else card for card in cards]


@cache
def clockwise(start: int, seats: int) -> tuple[int, ...]:
    """Every other seat, beginning on the left of `start`."""
    return (*range(start + 1, seats), *range(start))
