"""What each named person has achieved alone."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.storage.stored import GameRecords, StoredFile

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class StopRecord(Struct):
    won: bool = False
    skipped: bool = False
    """The road beyond it was opened after repeated losses."""
    losses: _Count = 0
    """Since it was last won."""
    stars: list[Annotated[int, Meta(ge=0, le=2)]] = []
    """Those ever earned, by their places among the stop's star goals."""

    def add(self, won: bool, stars: list[int]) -> None:
        self.won |= won
        self.losses = 0 if won else self.losses + 1
        self.stars = sorted({*self.stars, *stars})


class PersonProgress(Struct):
    portrait: str = ""
    card_back: str = ""
    scenery: str = ""
    """Like `card_back`, the id of a reward, or empty for the usual one."""
    stars_seen: _Count = 0
    """The rewards for this many stars have been announced."""
    stops: dict[str, StopRecord] = {}
    """By the stop's id."""

    def record(self, stop: str) -> StopRecord:
        return self.stops.setdefault(stop, StopRecord())


class Progress(GameRecords):
    people: dict[str, PersonProgress] = field(default_factory=dict)
    """By name."""
    current: str = ""
    """The name of whoever is playing."""

    def of(self, name: str) -> PersonProgress:
        return self.people.setdefault(name, PersonProgress())


PROGRESS = StoredFile("progress", 1, Progress)
