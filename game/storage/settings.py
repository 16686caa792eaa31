"""What the app remembers between games."""

from typing import Annotated

from msgspec import Meta, Struct

from game.storage.lineup import Lineup
from game.storage.stored import StoredFile


class Settings(Struct):
    speed: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    sound_volume: Annotated[int, Meta(ge=0, le=100)] = 80
    reduced_motion: bool = False
    full_screen: bool = False
    last_lineups: dict[str, Lineup] = {}


SETTINGS = StoredFile("settings", 1, Settings)
