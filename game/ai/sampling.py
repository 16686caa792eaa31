"""Help with guessing at hidden cards."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from game.core.zones import HIDDEN

_TRIES = 3


class QuickRandom(Random):
    """A search shuffles a pack for each world, and this does it in a third of the time."""

    def shuffle(self, x: Any) -> None:
        random = self.random
        x.sort(key=lambda _: random())


class Luck(Random):
    """A rollout's few whims. It is seeded for each one, which costs `Random` thirty draws."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._word: int = a or 0

    def random(self) -> float:
        # Knuth's linear congruential generator.
        self._word = (self._word * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._word >> 11) / 2**53


def bias_hand(
    hand: list[str], seen: Sequence[str], deck: list[str], kept: Mapping[str, float], rng: Random
) -> None:
    """Trade the cards dealt to the hidden places of `seen` for likelier ones from the deck.

    A hand fills up with the cards that its owner holds back. `kept` says how many
    times likelier than 1 a card is to be found in a hand.
    """
    places = [place for place, card in enumerate(seen) if card == HIDDEN] if deck else []
    random, size, odds = rng.random, len(deck), kept.get
    for place in places * _TRIES:
        other = int(random() * size)
        if random() * odds(hand[place], 1.0) < odds(deck[other], 1.0):
            hand[place], deck[other] = deck[other], hand[place]
