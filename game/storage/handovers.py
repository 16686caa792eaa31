"""What people did to a game outside its rules: seats that changed hands, and an early end."""

from typing import Literal

from msgspec import Struct

from game.storage.lineup import Player


class Handover(Struct):
    seat: int
    step: int
    """How many moves had been made."""
    round: int
    before: Player
    """Who had the seat until then."""
    conceded: bool = False
    hinted: bool = False


class Ending(Struct):
    why: Literal["conceded", "scored"]
    winners: tuple[int, ...]
    conceder: int | None = None
