"""What the race chart and the statistics ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from game.core.events import Event
from game.core.rules import S
from game.host.log import LogLine
from game.host.story import Story


class Band(NamedTuple):
    """Rolls that mean the same. Fair dice give every roll of every band equally often."""

    name: str
    span: str
    rolls: range


class ScoreHistory(ABC, Generic[S]):
    """It is asked only once a game is over, so it gets whole states and unfiltered events."""

    measure: str
    """What is raced for."""
    story = Story()
    """Its blows, eliminations and awards."""
    bands: Sequence[Band] = ()
    """Empty for a game with no dice."""

    @abstractmethod
    def score(self, state: S, player: int) -> int | None:
        """`None` where a reading would mislead, and the one before stands."""

    @abstractmethod
    def cause(self, events: Sequence[Event], side: Sequence[int]) -> LogLine | None:
        """In a few words, what in this move changed the score that these players share."""

    def goal(self, state: S) -> int | None:
        """A score to draw a finishing line at."""
        return None

    def colours(self, table: Any) -> Sequence[str]:
        """Each player's colour at the game's own table, if they have one there."""
        return ()

    def roll(self, event: Event) -> int | None:
        return None
