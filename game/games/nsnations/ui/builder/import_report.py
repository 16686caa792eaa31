"""What could not be read in an imported list, and the choice of what to do about it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.wording import counted
from game.games.nsnations.storage.decklist import Reading, Remark
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.builder.grid import Grid
from game.storage.lineup import printable
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, row, tag
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import MUTED, ORANGE, PAPER, SLATE, WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.widgets.buttons import button

_WITHOUT = "Import without them"
_ROW = 62
_ROWS_IN_SIGHT = 6


class ReportScene(Scene):
    overlay = True

    def __init__(self, app: App, reading: Reading, take: Callable[[bool], object]) -> None:
        """`take` is told whether to use the suggestions."""
        super().__init__(app)
        self.reading, self._take = reading, take
        self._remarks = reading.problems + reading.passed_over
        self._cards, self._fixes = reading.deck().size, len(reading.fixes)
        self._grid = Grid("remark")
        self.parts = [self._grid]

    def draw(self, ui: Frame) -> None:
        reading, remarks = self.reading, self._remarks
        height = min(len(remarks), _ROWS_IN_SIGHT) * (_ROW + 6) + 8
        rect = around(ui.bounds.center, 820, height + 184)
        panel(ui, rect, YELLOW)
        title = "Some lines were not understood" if reading.problems else "Some lines were left out"
        ui.text(title, (rect.centerx, rect.y + 40), slab(26, YELLOW), "centre")
        found = f"{counted(self._cards, 'card')} came through. Check these lines:"
        ui.text(found, (rect.centerx, rect.y + 75), plain(18), "centre", rect.w - 48)
        area = FRect(rect.x + 18, rect.y + 96, rect.w - 36, height)
        for cell in self._grid.cells(ui, area, range(len(remarks)), _ROW, gap=6):
            if cell.in_sight:
                _draw_remark(ui, cell.rect, remarks[cell.item], cell.item < len(reading.problems))
        self._draw_answers(ui, around((rect.centerx, rect.bottom - 46), rect.w - 48, 46))

    def _draw_answers(self, ui: Frame, rect: FRect) -> None:
        fixes = self._fixes
        fix, leave, cancel = row(rect, 3, 14)
        label = f"Use {counted(fixes, 'suggestion')}" if fixes else "No suggestions"
        click = partial(self._answer, True) if fixes else None
        among = (label, _WITHOUT)
        button(ui, fix, label, click, YELLOW, size=18, key="fix", among=among)
        click = partial(self._answer, False) if self.reading.entries else None
        colour = PAPER if fixes else YELLOW
        button(ui, leave, _WITHOUT, click, colour, size=18, key="without", among=among)
        button(ui, cancel, "Cancel", self.back, size=18, key="cancel", among=among)

    def _answer(self, fixed: bool) -> None:
        self.app.pop()
        self._take(fixed)


def _draw_remark(ui: Frame, rect: FRect, remark: Remark, is_problem: bool) -> None:
    ui.box(rect, WELL, 10)
    tag(
        ui,
        f"Line {remark.line}",
        (rect.x + 46, rect.centery),
        ORANGE if is_problem else SLATE,
        size=15,
    )
    words = FRect(rect.x + 94, rect.y, rect.w - (180 if remark.fix else 106), rect.h)
    message = printable(remark.message[:1].upper() + remark.message[1:], 260)
    ui.paragraph(message, words, plain(16, PAPER if is_problem else MUTED), middle=True)
    if remark.fix:
        picture = around((rect.right - 42, rect.centery), 68, 50)
        faces.picture(ui, remark.fix.card, picture)
        ui.box(picture.inflate(4, 4), None, 6, PAPER, 2.5)
