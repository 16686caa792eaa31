"""Drawing a line of the log."""

from collections.abc import Sequence

from pygame import FRect

from game.host.log import LogLine, Tone
from game.storage.lineup import Player
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.fonts import SMALLEST, Span, bold, plain, slab
from game.ui.gfx.theme import DEEP_AQUA, DEEP_PINK, DEEP_RED, INK, SOFT_INK
from game.ui.widgets.portraits import portrait

_SIZE, _TWO_ROWS = 15, 28
TIGHT_ROW = 20
TONES: dict[Tone, str] = {"points": DEEP_PINK, "gain": DEEP_AQUA, "loss": DEEP_RED}


def spans_of(line: LogLine, players: Sequence[Player], size: float) -> list[Span]:
    return [
        Span(part, plain(size, SOFT_INK))
        if isinstance(part, str)
        else Span(players[part].name, bold(size, INK))
        for part in line.parts
    ]


def _words(row: Sequence[Span]) -> list[str]:
    return "".join(span.text for span in row).split()


def draw_speaker(
    canvas: Canvas, at: Point, width: float, line: LogLine, players: Sequence[Player]
) -> None:
    player = next((part for part in line.parts if isinstance(part, int)), None)
    if player is None:
        canvas.icon("trefoil", at, width * 2 / 3, SOFT_INK)
    else:
        canvas.put(portrait(players[player].portrait), at, width)


def draw_log_line(canvas: Canvas, rect: FRect, line: LogLine, players: Sequence[Player]) -> None:
    """On paper. A line too long for the rect is set smaller, on two rows."""
    draw_speaker(canvas, (rect.x + 17, rect.centery), min(27, rect.h), line, players)
    style = slab(min(_SIZE * canvas.growth, max(_SIZE, rect.h * 0.45)), TONES[line.tone])
    figure = canvas.text(line.figure, (rect.right - 6, rect.centery), style, "right")
    room = FRect(rect.x + 36, rect.y, figure.left - rect.x - 41, rect.h)
    for size in range(int(_SIZE * canvas.growth), SMALLEST - 1, -1):
        rows = canvas.lines(spans_of(line, players, size), room.w)
        whole = sum(len(_words(row)) for row in rows) == len(line.text(players).split())
        if len(rows) == 1 or (len(rows) == 2 and whole and 2 * (size + 1) <= room.h - 5):
            break
    if len(rows) < 2:
        canvas.text(spans_of(line, players, size), room.midleft)
        return
    if rect.h < _TWO_ROWS:
        canvas.text(spans_of(line, players, size), room.midleft, width=room.w)
        return
    rest = [span for row in rows[1:] for span in (*row, Span(" ", row[-1].style))][:-1]
    width = min(room.w, canvas.measure(rest) + 1)
    canvas.text(rows[0], (room.x, room.centery - (size + 1) / 2))
    canvas.text(rest, (room.x, room.centery + (size + 1) / 2), width=width)
