"""What the player has been offered, taught and told already."""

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


LEARNING = StoredFile("learning", 1, Learning)
