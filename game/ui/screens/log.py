"""The whole log of a game."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.host.log import LogLine
from game.storage.lineup import Player
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import tag
from game.ui.gfx.theme import PAPER, SOFT_INK
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.table.log_line import draw_log_line
from game.ui.widgets.buttons import closable_panel
from game.ui.widgets.scrolling import Scroll

_ROW, _MOST_ROWS = 32, 18
_SURROUND = 98


class LogScene(Popup):
    def __init__(self, app: App, lines: Sequence[LogLine], players: Sequence[Player]) -> None:
        super().__init__(app)
        self._lines, self._players = lines, players
        self._scroll = Scroll(offset=math.inf)
        self.parts = [self._scroll]

    def draw(self, ui: Frame) -> None:
        ui = ui.magnified()
        rows = min(_MOST_ROWS, int((ui.bounds.h - _SURROUND - 16) // _ROW))
        rect = around(ui.bounds.center, 700, _SURROUND + rows * _ROW)
        sheet = closable_panel(ui, rect, "The story so far", self.back)
        sheet.w -= 38
        ui.box(sheet, PAPER, 10)
        page = sheet.inflate(-16, -12)
        bar = FRect(sheet.right + 8, sheet.y, 30, sheet.h)
        offset = self._scroll.draw(ui, bar, page.h, len(self._lines) * _ROW)
        first = int(offset // _ROW)
        with ui.clipped(page):
            for number, line in enumerate(self._lines[first : first + rows + 1], start=first):
                place = FRect(page.x, page.y + number * _ROW - offset, page.w, _ROW)
                if line.heading:
                    ui.fill(FRect(place.x, place.centery, place.w, 1.5), "#c9bb96")
                    tag(ui, line.text(self._players), place.center, SOFT_INK)
                else:
                    draw_log_line(ui, place, line, self._players)
