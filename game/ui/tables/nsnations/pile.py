"""A look through a discard pile, or through what a deck still holds."""

import math
from collections import Counter
from collections.abc import Iterable

from pygame import FRect

from game.ui.app import App
from game.ui.canvas import around
from game.ui.controls import Spot
from game.ui.decor import panel, tag
from game.ui.fonts import plain, slab
from game.ui.frame import Frame
from game.ui.scene import Popup
from game.ui.tables.nsnations import faces
from game.ui.theme import MUTED, YELLOW
from game.ui.widgets import button

_ACROSS = 6
_WIDTH = 135
_CELL = (146, 104)


class PileScene(Popup):
    def __init__(self, app: App, title: str, note: str, cards: Iterable[str]) -> None:
        super().__init__(app)
        self.title, self._note, self.cards = title, note, Counter(cards)

    def draw(self, ui: Frame) -> None:
        rows = math.ceil(len(self.cards) / _ACROSS)
        rect = around(ui.bounds.center, _ACROSS * _CELL[0] + 36, rows * _CELL[1] + 102)
        panel(ui, rect)
        ui.text(self.title, (rect.x + 24, rect.y + 32), slab(24, YELLOW), width=rect.w - 170)
        ui.text(self._note, (rect.x + 24, rect.y + 60), plain(15, MUTED))
        button(ui, FRect(rect.right - 132, rect.y + 20, 110, 40), "Close", self.back, icon="close")
        for number, (card, copies) in enumerate(self.cards.items()):
            down, across = divmod(number, _ACROSS)
            cell = FRect((rect.x + 18 + across * _CELL[0], rect.y + 84 + down * _CELL[1]), _CELL)
            ui.put(faces.thumbnail(card), cell.center, _WIDTH)
            ui.spot(Spot(card, cell.inflate(-11, -11), closeup=faces.closeup(card)))
            if copies > 1:
                tag(ui, f"×{copies}", (cell.right - 9, cell.y + 48), YELLOW, "right", 15)
