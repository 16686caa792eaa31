"""A line of the log. It is worded from public events only, so it reads the same to everyone."""

from collections.abc import Callable, Sequence
from itertools import groupby
from string import Formatter
from typing import Literal, NamedTuple

from game.core.events import Event
from game.storage.lineup import Player

Tone = Literal["points", "gain", "loss"]


class Who(NamedTuple):
    """A player, where a sentence has a gap for one."""

    player: int


class LogLine(NamedTuple):
    parts: tuple[str | int, ...]
    """Words, and players by number. The first player named lends the line their portrait."""
    figure: str = ""
    tone: Tone = "points"
    heading: bool = False
    """Such as a new round: shown only in the whole log."""

    def text(self, players: Sequence[Player]) -> str:
        return "".join(part if isinstance(part, str) else players[part].name for part in self.parts)


LogWriter = Callable[[Event], LogLine | None]
"""It is given every public event of a game in order, so it may remember."""


def line(sentence: str, figure: str = "", tone: Tone = "points", **gaps: object) -> LogLine:
    """A whole sentence with named gaps. A `Who`, or a list of them, stays a player."""
    parts: list[str | int] = []
    for words, gap, style, _ in Formatter().parse(sentence):
        value = "" if gap is None else gaps[gap]
        parts.append(words)
        if isinstance(value, Who):
            parts.append(value.player)
        elif isinstance(value, list):
            parts += [part for who in value for part in (" and ", who.player)][1:]
        else:
            parts.append(format(value, style or ""))
    joined: list[str | int] = []
    for kind, run in groupby((part for part in parts if part != ""), type):
        same = list(run)
        joined += ["".join(map(str, same))] if kind is str else same
    return LogLine(tuple(joined), figure, tone)


def heading(words: str) -> LogLine:
    return LogLine((words,), heading=True)
