"""Where the window was left."""

from typing import Annotated

from msgspec import Meta, Struct

from game.storage.stored import StoredFile

_Position = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
_Length = Annotated[int, Meta(ge=1, le=1_000_000)]


class Placement(Struct):
    rect: tuple[_Position, _Position, _Length, _Length] | None = None
    """Left, top, width and height inside the frame, when neither maximised nor full screen."""
    maximised: bool = False

    def adopt(self, other: "Placement") -> None:
        self.rect, self.maximised = other.rect, other.maximised


WINDOW = StoredFile("window", 1, Placement)
