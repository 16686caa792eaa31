"""A hand is not a fair sample of the deck: it fills up with the cards that its owner holds back."""

from collections.abc import Mapping, Sequence
from random import Random

from game.core.zones import HIDDEN

_TRIES = 3


def bias_hand(
    hand: list[str], seen: Sequence[str], deck: list[str], kept: Mapping[str, float], rng: Random
) -> None:
    """Trade the cards dealt to the hidden places of `seen` for likelier ones from the deck.

    `kept` says how many times likelier than 1 a card is to be found in a hand.
    """
    places = [place for place, card in enumerate(seen) if card == HIDDEN] if deck else []
    for place in places * _TRIES:
        other = int(rng.random() * len(deck))
        if rng.random() * kept.get(hand[place], 1.0) < kept.get(deck[other], 1.0):
            hand[place], deck[other] = deck[other], hand[place]
