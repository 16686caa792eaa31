"""A game's own shuffles and dice."""

from random import Random
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from game.core.fields import AnyNumber

T = TypeVar("T")
_WORD = (1 << 64) - 1


def digest(data: bytes) -> int:
    """64 bits that depend on all of the data."""
    from hashlib import blake2b  # It loads OpenSSL, which the title screen need not wait for.

    return int.from_bytes(blake2b(data, digest_size=8).digest(), "big")


class Chance(Struct):
    """SplitMix64: one integer to copy or save, and the same numbers on every Python."""

    word: Annotated[AnyNumber, Meta(ge=0)] = 0

    @classmethod
    def seeded(cls, seed: int) -> "Chance":
        return cls(digest(b"%x" % seed))

    @classmethod
    def drawn_from(cls, rng: Random) -> "Chance":
        return cls(rng.getrandbits(64))

    def clone(self) -> "Chance":
        return Chance(self.word)

    def below(self, limit: int) -> int:
        mixed = self.word = (self.word + 0x9E3779B97F4A7C15) & _WORD
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _WORD
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _WORD
        return (mixed ^ mixed >> 31) * limit >> 64

    def shuffle(self, items: list[T]) -> None:
        below = self.below
        for last in range(len(items) - 1, 0, -1):
            other = below(last + 1)
            items[last], items[other] = items[other], items[last]
