"""A game's own shuffles and dice."""

import struct
from functools import lru_cache
from random import Random
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from game.core.fields import AnyNumber

T = TypeVar("T")
_WORD = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15


def digest(data: bytes) -> int:
    """64 bits that depend on all of the data."""
    import hashlib  # It loads OpenSSL, which the title screen need not wait for.

    return int.from_bytes(hashlib.blake2b(data, digest_size=8).digest(), "big")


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
        self.word = (self.word + _STEP) & _WORD
        return _mix(self.word, _WORD) * limit >> 64

    def shuffle(self, items: list[T]) -> None:
        """As if by one `below` for each swap, but with all the words mixed at once."""
        if (swaps := len(items) - 1) < 1:
            return
        lanes, ones, steps, mask = _lanes(swaps)
        mixed = _mix(((self.word & _WORD) * ones + steps) & mask, mask)
        self.word = (self.word + swaps * _STEP) & _WORD
        size = len(items)
        for word in lanes.unpack(mixed.to_bytes(lanes.size, "little")):
            other = word * size >> 64
            size -= 1
            items[size], items[other] = items[other], items[size]


def _mix(words: int, mask: int) -> int:
    words = ((words ^ words >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    words = ((words ^ words >> 27) & mask) * 0x94D049BB133111EB & mask
    return (words ^ words >> 31) & mask


@lru_cache(maxsize=64)
def _lanes(count: int) -> tuple[struct.Struct, int, int, int]:
    """Words side by side in one integer, with room for products: the layout, ones, steps, masks."""
    lanes = struct.Struct("<" + "Q8x" * count)
    ones = int.from_bytes(lanes.pack(*[1] * count), "little")
    numbers = int.from_bytes(lanes.pack(*range(1, count + 1)), "little")
    return lanes, ones, numbers * _STEP, ones * _WORD
