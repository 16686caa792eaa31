"""The computer's characters: a face, a name, a temperament, and things to say."""

from importlib.resources import files
from typing import Literal

import msgspec

Mood = Literal["glee", "dismay", "defeat"]
Occasion = Literal["attacking", "hit", "grudge", "lucky", "winning", "losing"]


class Character(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    temperament: str
    style: str
    """A sentence on how it plays."""
    attacking: tuple[str, ...]
    hit: tuple[str, ...]
    grudge: tuple[str, ...]
    lucky: tuple[str, ...]
    winning: tuple[str, ...]
    losing: tuple[str, ...]
    earned: bool = False

    def lines(self, occasion: Occasion) -> tuple[str, ...]:
        lines: tuple[str, ...] = getattr(self, occasion)
        return lines


ALL_CHARACTERS = msgspec.toml.decode(
    files(__package__).joinpath("characters.toml").read_bytes(), type=dict[str, Character]
)
"""By portrait."""
CHARACTERS = {face: each for face, each in ALL_CHARACTERS.items() if not each.earned}
EARNED_CHARACTERS = {face: each for face, each in ALL_CHARACTERS.items() if each.earned}
