"""Set-up's deal number. It is never filled in or remembered: it gives away every hand."""

import re

from pygame import FRect

from game.core.errors import require
from game.ui.gfx.canvas import around
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import INK, MUTED, PINK, PURPLE, WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.text_field import TextFields

_LONGEST = 30


def spell_deal(seed: int) -> str:
    """In threes, to be read aloud."""
    return f"{seed:,}".replace(",", " ")


class DealNumber:
    def __init__(self, fields: TextFields) -> None:
        self._text = ""
        self._fields = fields

    def seed(self) -> int | None:
        """`None` for a fresh shuffle. Raises a `ValueError` that says what is wrong."""
        digits = re.sub(r"[\s,]", "", self._text)
        require(
            re.fullmatch(r"(-?\d+)?", digits),
            f"“{self._text.strip()}” is not a deal number. Type the digits from a results screen, "
            "or leave it empty for a fresh shuffle.",
        )
        return int(digits) if digits else None

    def draw(self, ui: Frame, rect: FRect) -> None:
        ui.box(rect, WELL, 10)
        tile = around((rect.x + 34, rect.centery), min(52, rect.h - 7))
        ui.box(tile, PURPLE, 7)
        ui.icon("dice", tile.center, 32, INK)
        field = FRect(rect.right - 139, rect.centery - 16, 128, 32)
        change = self._change
        if self._text:
            field.x -= 36
            clear, place = (lambda: change("")), around((rect.right - 26, rect.centery), 30)
            icon_button(ui, "fresh", place, "close", clear, "A fresh shuffle", 12)
        self._fields.draw(ui, "deal number", field, self._text, change, "Optional", _LONGEST)
        ui.text("Deal number", (rect.x + 70, rect.centery - 10), slab(17))
        words, colour = self._note()
        room = field.x - rect.x - 76
        ui.text(words, (rect.x + 70, rect.centery + 11), plain(14.5, colour), width=room)

    def _change(self, text: str) -> None:
        self._text = text

    def _note(self) -> tuple[str, str]:
        try:
            known = self.seed() is not None
        except ValueError:
            return "Digits only, please.", PINK
        return (
            ("Counted apart in Stats.", YELLOW) if known else ("Same number, same shuffle.", MUTED)
        )
