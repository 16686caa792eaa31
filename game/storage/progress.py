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


class PuzzleRecord(Struct):
    solved: bool = False
    unaided: bool = False
    """It was solved at the first try, with no help."""
    had_help: bool = False
    failures: _Count = 0
    """Before it was solved."""

    def add(self, solved: bool, had_help: bool) -> None:
        self.had_help = had_help
        self.unaided |= solved and not (self.failures or self.had_help)
        self.solved |= solved
        self.failures += not self.solved


class DayRecord(Struct):
    """The first try at a day's deal."""

    game_id: str = ""
    is_late: bool = False
    won: bool | None = None
    """`None` until it is finished."""
    stars: list[Annotated[int, Meta(ge=0, le=2)]] = []
    rounds: _Count = 0
    had_help: bool = False


class PersonProgress(Struct):
    portrait: str = ""
    card_back: str = ""
    scenery: str = ""
    """Like `card_back`, the id of a reward, or empty for the usual one."""
    stars_seen: _Count = 0
    """The rewards for this many stars have been announced."""
    stops: dict[str, StopRecord] = {}
    """By the stop's id."""
    puzzles: dict[str, PuzzleRecord] = {}
    days: dict[str, DayRecord] = {}
    """By the deal's date, such as `2027-01-31`."""
    trophies: dict[str, str] = {}
    """The date on which each was earned."""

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
