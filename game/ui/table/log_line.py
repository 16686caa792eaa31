"""The log. It is worded from public events only, so it reads the same to everyone."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.storage.lineup import Player
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.fonts import SMALLEST, Span, bold, plain, slab
from game.ui.gfx.theme import DEEP_PINK, INK, SOFT_INK
from game.ui.widgets.portraits import portrait

_SIZE = 15


class LogLine(NamedTuple):
    parts: tuple[str | int, ...]
    """Words, and players by number. The first player named lends the line their portrait."""
    figure: str = ""
    colour: str = DEEP_PINK
    heading: bool = False
    """Such as a new round: shown only in the whole log."""

    def text(self, players: Sequence[Player]) -> str:
        return "".join(part if isinstance(part, str) else players[part].name for part in self.parts)

    def spans(self, players: Sequence[Player], size: float) -> list[Span]:
        return [
            Span(part, plain(size, SOFT_INK))
            if isinstance(part, str)
            else Span(players[part].name, bold(size, INK))
            for part in self.parts
        ]


def says(*parts: str | int, figure: str = "", colour: str = DEEP_PINK) -> LogLine:
    return LogLine(parts, figure, colour)


def heading(words: str) -> LogLine:
    return LogLine((words,), heading=True)


def _words(row: Sequence[Span]) -> list[str]:
    return "".join(span.text for span in row).split()


def draw_log_line(canvas: Canvas, rect: FRect, line: LogLine, players: Sequence[Player]) -> None:
    """On paper. A line too long for the rect is set smaller, on two rows."""
    player = next((part for part in line.parts if isinstance(part, int)), None)
    if player is None:
        canvas.icon("trefoil", (rect.x + 17, rect.centery), 18, SOFT_INK)
    else:
        canvas.put(portrait(players[player].portrait), (rect.x + 17, rect.centery), 27)
    style = slab(min(_SIZE * canvas.growth, max(_SIZE, rect.h * 0.45)), line.colour)
    figure = canvas.text(line.figure, (rect.right - 6, rect.centery), style, "right")
    room = FRect(rect.x + 36, rect.y, figure.left - rect.x - 41, rect.h)
    for size in range(int(_SIZE * canvas.growth), SMALLEST - 1, -1):
        rows = canvas.lines(line.spans(players, size), room.w)
        whole = sum(len(_words(row)) for row in rows) == len(line.text(players).split())
        if len(rows) == 1 or (len(rows) == 2 and whole and 2 * (size + 1) <= room.h - 5):
            break
    if len(rows) < 2:
        canvas.text(line.spans(players, size), room.midleft)
        return
    rest = [span for row in rows[1:] for span in (*row, Span(" ", row[-1].style))][:-1]
    width = min(room.w, canvas.measure(rest) + 1)
    canvas.text(rows[0], (room.x, room.centery - (size + 1) / 2))
    canvas.text(rest, (room.x, room.centery + (size + 1) / 2), width=width)
