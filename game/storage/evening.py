"""The games of one evening, and matches of several deals."""

from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta, Struct, field

from game.storage.lineup import Lineup
from game.storage.stored import GameRecords, StoredFile

MOST_POINTS = 100
MOST_DEALS = 28
LONGEST_BREAK = timedelta(hours=12)
_MOST_GAMES = 500


class Score(Struct):
    name: str
    portrait: str
    is_person: bool
    points: Annotated[int, Meta(ge=0, le=MOST_POINTS)]
    won: bool


class GameResult(Struct):
    game: str
    scores: Annotated[list[Score], Meta(min_length=1, max_length=200)]


class Series(Struct):
    """A match of several deals. (A `Match` is one deal, in the engine.)"""

    deals: Annotated[int, Meta(ge=2, le=MOST_DEALS)]
    results: Annotated[list[GameResult], Meta(max_length=MOST_DEALS)] = []

    @property
    def is_over(self) -> bool:
        return len(self.results) >= self.deals

    @property
    def next_deal(self) -> int:
        return len(self.results) + 1


class Evening(GameRecords):
    results: Annotated[list[GameResult], Meta(max_length=_MOST_GAMES)] = field(default_factory=list)
    last_played: Annotated[datetime, Meta(tz=True)] | None = None
    table: Lineup | None = None
    """The last game's, with those who were still there at its end."""
    series: Series | None = None
    """The latest match, until its next deal is begun. One that is over goes at the next game."""
    match_table: Lineup | None = None
    """That match's table, once other games have been played since."""

    @property
    def paused_match(self) -> Series | None:
        return None if self.series is None or self.series.is_over else self.series

    def add(self, result: GameResult, table: Lineup, series: Series | None, now: datetime) -> None:
        """After a long break, a game begins a new evening."""
        if self.last_played is not None and now - self.last_played > LONGEST_BREAK:
            self.results = []
        self.results = [*self.results, result][-_MOST_GAMES:]
        if series is None and self.paused_match is not None:
            self.match_table = self.match_table or self.table
        else:
            self.series, self.match_table = series, None
        self.last_played, self.table = now, table

    def begin_deal(self) -> None:
        """The match goes on in that deal's save."""
        self.series = self.match_table = None

    def end(self) -> None:
        self.results, self.last_played, self.table = [], None, None
        self.series = self.match_table = None


EVENING = StoredFile("evening", 1, Evening)
