"""A look through a safe zone."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.games.nsnations.ui import faces
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, tag
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.widgets.buttons import button

_FULL_ACROSS, _FULL_DOWN = 7, 2
_FULL_CELL = (166, 214)


class SafeZoneScene(Popup):
    """Each card at full size, with its rule and its damage."""

    def __init__(
        self, app: App, title: str, cards: Iterable[tuple[str, faces.Standing | None]]
    ) -> None:
        super().__init__(app)
        self.title, self._cards, self._page = title, list(Counter(cards).items()), 0

    def draw(self, ui: Frame) -> None:
        most, (width, height) = _FULL_ACROSS * _FULL_DOWN, _FULL_CELL
        across = max(4, min(_FULL_ACROSS, len(self._cards)))
        rows = min(_FULL_DOWN, math.ceil(len(self._cards) / across))
        rect = around(ui.bounds.center, across * width + 36, rows * height + 92)
        panel(ui, rect)
        ui.text(self.title, (rect.x + 24, rect.y + 38), slab(24, YELLOW), width=rect.w - 290)
        close = FRect(rect.right - 132, rect.y + 18, 110, 40)
        button(ui, close, "Close", self.back, icon="close", key="close")
        if len(self._cards) > most:
            following = (self._page + 1) % math.ceil(len(self._cards) / most)
            turn = partial(setattr, self, "_page", following)
            button(ui, close.move(-120, 0), "More", turn, key="more")
        for number, ((card, now), copies) in enumerate(self._cards[self._page * most :][:most]):
            down, right = divmod(number, across)
            cell = FRect(rect.x + 18 + right * width, rect.y + 74 + down * height, width, height)
            ui.put(faces.full(card, now), cell.center)
            ui.spot(Hotspot((card, now), cell.inflate(-10, -10), closeup=faces.closeup(card, now)))
            if copies > 1:
                tag(ui, f"×{copies}", (cell.right - 11, cell.y + 50), YELLOW, "right", 15)
