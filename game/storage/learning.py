"""What the player has been offered, taught and told already."""

from typing import Literal

from msgspec import Struct

from game.storage.stored import StoredFile


class Learning(Struct):
    offered: list[str] = []
    """Games whose lesson has been offered."""
    passed: list[str] = []
    """Lessons played to their end, as `<game>/<id>`."""
    explained: list[str] = []
    """Tips that have been shown, as `<game>/<id>`."""
    explains: bool = True
    """Whether tips are shown at all."""

    def note(self, kind: Literal["offered", "passed", "explained"], name: str) -> None:
        if name not in (names := getattr(self, kind)):
            names.append(name)

    def turn_tips(self, on: bool) -> None:
        self.explains = on


LEARNING = StoredFile("learning", 1, Learning)
