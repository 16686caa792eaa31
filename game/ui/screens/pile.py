"""A look through a pile of any game: each different card once, with its count."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

from pygame import FRect

from game.core.wording import counted
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, panel, tag
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import AQUA, MUTED, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.table.lookup import presentation_for
from game.ui.widgets.buttons import button
from game.ui.widgets.card_frames import height_for
from game.ui.widgets.scrolling import Scroll

NEWEST_FIRST = "Newest first. Point at a card to read it."
_GAP, _HEADER, _BAR, _LEAST_WIDTH, _LARGEST = 14, 84, 30, 640, (1200, 680)


class PileScene(Popup):
    def __init__(
        self,
        app: App,
        game: str,
        title: str,
        cards: Sequence[str],
        note: str = NEWEST_FIRST,
        marked: Collection[str] = (),
    ) -> None:
        """The last of the `cards` is the top of the pile, and is shown first."""
        super().__init__(app)
        self.title, self.cards = title, Counter(reversed(cards))
        self._presentation, self._note, self._marked = presentation_for(game), note, marked
        self._scroll = Scroll()
        self.parts = [self._scroll]

    def draw(self, ui: Frame) -> None:
        faces = {card: self._presentation.face(card) for card in self.cards}
        sample = next(iter(faces.values()), self._presentation.back)
        width = sample.size[0]
        cell = FRect(0, 0, width + _GAP, height_for(sample, width) + _GAP)
        across = max(1, min(len(faces), int((_LARGEST[0] - 36 - _BAR) // cell.w)))
        height = math.ceil(len(faces) / across) * cell.h
        window = min(height, _LARGEST[1] - _HEADER - 14)
        outer = max(_LEAST_WIDTH, across * cell.w + 36 + _BAR * (window < height))
        rect = around(ui.bounds.center, outer, _HEADER + window + 14)
        self._draw_frame(ui, rect)
        page = FRect(rect.x + 18, rect.y + _HEADER, across * cell.w, window)
        offset = self._scroll.draw(ui, FRect(page.right + 4, page.y, _BAR, window), window, height)
        with ui.clipped(page):
            for number, (card, face) in enumerate(faces.items()):
                down, right = divmod(number, across)
                place = cell.move(page.x + right * cell.w, page.y + down * cell.h - offset)
                if not (seen := (place := place.inflate(-_GAP, -_GAP)).clip(page)):
                    continue
                if card in self._marked:
                    glow(ui, place.inflate(-3, -3), 9, AQUA)
                ui.put(face, place.center, width)
                ui.spot(Hotspot(card, seen, closeup=self._presentation.closeup(card)))
                if card in self._marked:
                    tag(ui, "Wanted", (place.x + 4, place.centery), AQUA, "left", icon="star")
                if (copies := self.cards[card]) > 1:
                    tag(ui, f"×{copies}", (place.right - 5, place.y + 52), YELLOW, "right", 17)

    def _draw_frame(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        ui.text(self.title, (rect.x + 24, rect.y + 32), slab(24, YELLOW), width=rect.w - 170)
        note = self._note if self.cards else "There is nothing here yet."
        ui.text(note, (rect.x + 24, rect.y + 61), plain(15, MUTED), width=rect.w - 170)
        close = FRect(rect.right - 132, rect.y + 20, 110, 40)
        button(ui, close, "Close", self.back, icon="close", key="close")


def open_discards(app: App, game: str, cards: Sequence[str], marked: Collection[str] = ()) -> None:
    title = f"The discards: {counted(len(cards), 'card')}"
    app.push(PileScene(app, game, title, cards, marked=marked))
