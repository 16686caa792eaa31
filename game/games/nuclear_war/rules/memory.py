"""What the whole table knows of a seat's hidden cards, from having seen them as deterrents.

A clue follows its card as an onlooker would, so clues never depend on a hidden card.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from msgspec import Struct

from game.core.fields import CardId
from game.core.zones import without

IN_HAND = 0
"""The other places are the face-down slots, from 1."""


class Clue(Struct, frozen=True, gc=False):
    """One copy of this card is in one of these places. No two clues are about the same copy."""

    card: CardId
    places: tuple[int, ...]


Clues = tuple[Clue, ...]


def _clue(card: str, places: set[int]) -> Clue:
    return Clue(card, tuple(sorted(places)))


def certain(clues: Clues, place: int) -> list[str]:
    return [clue.card for clue in clues if clue.places == (place,)]


@lru_cache(maxsize=2048)
def after_hiding(clues: Clues, slot: int) -> Clues:
    """An unseen card has gone from the hand to this slot, and any that lay there to the hand."""
    leads_to = {IN_HAND: (IN_HAND, slot), slot: (IN_HAND,)}
    return tuple(
        _clue(clue.card, {new for old in clue.places for new in leads_to.get(old, (old,))})
        for clue in clues
    )


@lru_cache(maxsize=2048)
def after_showing(clues: Clues, card: str, place: int) -> Clues:
    """This card has left that place face up. Later face-down cards slide along."""
    suspects = [clue for clue in clues if clue.card == card and place in clue.places]
    left = list(clues)
    if suspects:
        # Nobody can tell which copy it was, so the others may be wherever this one might have been.
        solved = min(suspects, key=lambda clue: len(clue.places))
        left.remove(solved)
        left = [
            _clue(card, {*clue.places, *solved.places}) if clue in suspects else clue
            for clue in left
        ]
    if place == IN_HAND:
        return tuple(left)
    return tuple([Clue(clue.card, _slid(clue.places, place)) for clue in left])


@cache
def _slid(places: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple(sorted({old - (old > gone) for old in places if old != gone}))


def layouts(clues: Clues, slots: int) -> Iterator[tuple[list[str], Sequence[str | None]]]:
    """Each way that the clues could be true: the cards in hand, and each slot's card if any."""
    candidates = [
        [None, *(number for number, clue in enumerate(clues) if slot in clue.places)]
        for slot in range(1, slots + 1)
    ]
    for chosen in product(*candidates):
        rest = [clue for number, clue in enumerate(clues) if number not in chosen]
        face_down = [None if number is None else clues[number].card for number in chosen]
        once_each = len(rest) + slots - chosen.count(None) == len(clues)
        if once_each and all(IN_HAND in clue.places for clue in rest):
            yield [clue.card for clue in rest], face_down


def are_true(clues: Clues, hand: list[str], face_down: list[str]) -> bool:
    return any(
        not without(held, hand)
        and all(card in (None, actual) for card, actual in zip(laid, face_down, strict=True))
        for held, laid in layouts(clues, len(face_down))
    )
