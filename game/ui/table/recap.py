"""All that has happened since a person's last turn, where the table's log is too small for it.

The log unfolds by itself as their turn begins, and again whenever it is pointed at.
"""

from typing import Any

from pygame import FRect, Vector2

from game.host.log import LogLine
from game.ui.gfx.decor import plate, tag
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import INK, PAPER, YELLOW
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.table.log_line import TONES, draw_speaker, spans_of

_HEADER, _MARGIN, _FACE, _SIZE, _LEADING = 30, 8, 32, 14, 1.1
_GLANCE, _SECONDS_A_LINE, _LONGEST = 2.0, 0.4, 8.0


class Recap:
    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._opened_for: int | None = None
        self._left = 0.0
        self._pointer, self._sheet = Vector2(), FRect()

    def tick(self, seconds: float) -> bool:
        """True at the moment that it unfolds or folds."""
        table, was_open = self._table, self._left > 0
        self._left -= seconds
        decision = table.picker.decision
        if decision is None:
            self.fold()
        elif table.news.is_on_turn(decision.player) and table.news.turns != self._opened_for:
            self._opened_for = table.news.turns
            self._left = min(_LONGEST, _GLANCE + _SECONDS_A_LINE * len(table.unread))
        return was_open != (self._left > 0)

    def fold(self) -> None:
        self._left = 0.0

    def draw(self, ui: Frame) -> None:
        table, spot = self._table, ui.controls.spots.get("log")
        news = table.unread
        hidden = len(news) - table.news.in_sight
        if spot is None or table.picker.decision is None or hidden <= 0 or not news:
            return
        moved, self._pointer = ui.pointer != self._pointer, Vector2(ui.pointer)
        if moved and self._sheet.collidepoint(ui.pointer):
            self.fold()  # Clicks go through it, so what they would land on must be in sight.
        asked = ui.controls.hovered == "log"
        place = (
            table.recap_place(spot.rect) if ui.held is None and (asked or self._left > 0) else None
        )
        if place is None or not self._draw_sheet(ui, place, news, asked):
            tag(ui, f"+{hidden}", (spot.rect.right - 4, spot.rect.bottom), YELLOW, "right")

    def _draw_sheet(self, ui: Frame, log: FRect, news: list[LogLine], asked: bool) -> bool:
        """It grows from the log. Unasked, it keeps to one column or is not drawn."""
        room, width = ui.bounds.inflate(-2 * _MARGIN, -2 * _MARGIN), log.w
        if log.top > _HEADER:
            room.h = log.bottom - room.y  # The hand lies below.
        style, text_width = plain(_SIZE * ui.growth), width - _FACE - 8
        columns: list[list[tuple[LogLine, list[Span], float]]] = [[]]
        heights = [0.0]
        for line in news:
            spans = spans_of(line, self._table.players, style.size)
            spans += [Span(f" {line.figure}", bold(style.size, TONES[line.tone]))]
            height = len(ui.lines(spans, text_width)) * style.size * _LEADING + 5
            if heights[-1] + height > room.h - _HEADER - 10:
                columns.append([])
                heights.append(0)
            columns[-1].append((line, spans, height))
            heights[-1] += height
        if len(columns) > 1 and not asked:
            return False
        columns = columns[-int(room.w // width) :]
        rect = FRect(0, 0, width * len(columns), max(log.h, _HEADER + max(heights) + 10))
        rect.bottomright = log.bottomright
        rect = self._sheet = rect.clamp(room)
        _draw_paper(ui, rect)
        for number, column in enumerate(columns):
            x, y = rect.x + number * width, rect.y + _HEADER + 4
            for line, spans, height in column:
                draw_speaker(ui, (x + 18, y + height / 2), 20, line, self._table.players)
                words = FRect(x + _FACE, y + 2.5, text_width, 0)
                ui.paragraph(spans, words, style, leading=_LEADING)
                y += height
        return True


def _draw_paper(ui: Frame, rect: FRect) -> None:
    plate(ui, rect, PAPER)
    with ui.clipped(FRect(rect.topleft, (rect.w, _HEADER))):
        ui.box(rect, YELLOW, 12, INK, 3)
    ui.fill(FRect(rect.x, rect.y + _HEADER - 2, rect.w, 2.5), INK)
    ui.text("Since your last turn", (rect.x + 13, rect.y + _HEADER / 2), slab(15, INK))
