"""The transcript on paper: at the side of the table, and whole on its own screen."""

import re
from collections.abc import Iterable, Sequence

from pygame import FRect

from game.games.nsnations.words.log import LANDS
from game.host.log import LogLine
from game.storage.lineup import Player
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import Span, bold, italic, plain, slab
from game.ui.gfx.theme import INK, PAPER, RED, SOFT_INK, STEEL, WHITE, YELLOW, lighter
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.effects import drawing
from game.ui.table.log_line import TONES, spans_of

GAMEMASTER = drawing("nsnations/gamemaster")
_TIE = "\N{NO-BREAK SPACE}"
_HEADING = 29
_LEADING = 1.2


def entries(log: Iterable[LogLine]) -> list[LogLine]:
    """The log, with each attack's sum joined to the attack, unless something came between."""
    joined: list[LogLine] = []
    for line in log:
        if line.parts == (LANDS,) and joined and _is_bare(joined[-1]):
            joined[-1] = line._replace(parts=joined[-1].parts)
        else:
            joined.append(line)
    return joined


def _is_bare(line: LogLine) -> bool:
    """What comes between an attack and its sum names a player, or has a figure of its own."""
    return not line.figure and all(isinstance(part, str) for part in line.parts)


class Sheet:
    """Sets entries in a column of one width."""

    def __init__(self, canvas: Canvas, players: Sequence[Player], width: float, size: float):
        self._canvas, self._players, self._width, self._size = canvas, players, width, size

    def _spans(self, line: LogLine) -> list[Span]:
        # A sum is never broken across lines, and no line begins with a stray number.
        figure = " " + line.figure.replace(" ", _TIE)
        spans = [
            Span(re.sub(r" (?=\d)", _TIE, text), style)
            for text, style in spans_of(line, self._players, self._size)
        ]
        return [*spans, Span(figure, bold(self._size, TONES[line.tone]))] if line.figure else spans

    def height(self, line: LogLine) -> float:
        if line.heading:
            return _HEADING
        rows = self._canvas.lines(self._spans(line), self._width - 12)
        return len(rows) * self._size * _LEADING + 7

    def draw(self, line: LogLine, x: float, y: float, newest: bool = False) -> None:
        canvas, rect = self._canvas, FRect(x, y, self._width, self.height(line))
        if line.heading:
            canvas.box(rect.inflate(0, -7), SOFT_INK, 6)
            words = line.text(self._players)
            canvas.text(words, (x + 8, rect.centery), bold(self._size, WHITE), width=rect.w - 16)
            return
        if newest:
            canvas.box(rect, lighter(YELLOW, 0.55), 6)
        canvas.paragraph(
            self._spans(line), rect.inflate(-12, -7), plain(self._size), leading=_LEADING
        )


def draw_transcript(
    ui: Frame,
    rect: FRect,
    log: Sequence[LogLine],
    players: Sequence[Player],
    click: Action | None,
) -> int:
    """As many of the last entries as fit, and returns how many. A click opens all of it."""
    plate(ui, rect, PAPER)
    header = FRect(rect.x, rect.y, rect.w, 48)
    hovered = ui.spot(Hotspot("log", rect, click, focusable=False, label="Log"))
    with ui.clipped(header):
        ui.box(rect, lighter(RED, 0.12) if hovered else RED, 12, INK, 3)
    ui.fill(FRect(rect.x, header.bottom - 2, rect.w, 2.5), INK)
    ui.put(GAMEMASTER, (rect.x + 27, header.centery), 48)
    ui.text("Gamemaster", (rect.x + 53, rect.y + 17), slab(17, WHITE))
    ui.text("Transcript · click to export", (rect.x + 53, rect.y + 35), bold(13, WHITE))
    ui.icon("export", (rect.right - 22, header.centery), 19, WHITE)
    top = header.bottom + 4
    body = FRect(rect.x + 8, top, rect.w - 16, rect.bottom - top - 7)
    sheet, shown, left = Sheet(ui, players, body.w, 14 * ui.growth), [], body.h
    for line in reversed(entries(log[-60:])):
        if (left := left - sheet.height(line)) < 0:
            break
        shown.append(line)
    if not log:
        ui.text("Nothing to record yet.", body.center, italic(15, STEEL), "centre")
    y = body.y
    for age, line in reversed(list(enumerate(shown))):
        sheet.draw(line, body.x, y, newest=not age)
        y += sheet.height(line)
    return sum(not line.heading for line in shown)
