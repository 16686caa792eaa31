"""A few of a game's cards and the start of its rules, in whatever room set-up has to spare."""

from itertools import product

from pygame import FRect

from game.ui.gfx.canvas import around
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import MUTED, PAPER, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.rules.rule_page import Block, emphasised, read_sections
from game.ui.table.lookup import presentation_for
from game.ui.widgets.card_frames import height_for

_LEAST_ROOM = 84
_FAN, _FANNED = 240, 3
_LARGEST, _USUAL, _SMALLEST = 22, 18, 15
_TITLE, _LEADING, _GAP, _INDENT = 26, 1.2, 4, 20


def row_step(room: float, rows: int, usual: float, worth: float = _LEAST_ROOM) -> float:
    """The usual height of a row, unless that leaves the preview less room than is `worth` it."""
    return usual if room - rows * usual >= worth + 6 else room / rows


def _spans(block: Block, size: float) -> list[Span]:
    return emphasised(block.cells[-1], plain(size, MUTED), bold(size, PAPER))


def _indent(block: Block) -> int:
    return _INDENT if block.kind == "item" else 0


class GamePreview:
    def __init__(self, game: str) -> None:
        self._presentation = presentation_for(game)
        blocks = next(iter(read_sections(game).values()))
        cards = [card for block in blocks if block.kind == "cards" for card in block.cells]
        self._cards = cards[1:][:_FANNED]
        self._words = [block for block in blocks if block.kind in ("paragraph", "item")]

    def draw(self, ui: Frame, wide: FRect, narrow: FRect) -> None:
        """The cards and the words take a place each, or share the only one that has room."""
        places = [place for place in (wide, narrow) if place.h >= _LEAST_ROOM]
        for place in places:
            ui.box(place, WELL, 10)
        if len(places) == 2:
            fan, words = narrow, wide.inflate(-20, 0)
        elif places == [wide]:
            fan = FRect(wide.topleft, (min(_FAN, 1.6 * wide.h), wide.h))
            words = FRect(fan.right, wide.y, wide.w - fan.w, wide.h)
        elif places:
            words = FRect(narrow.x, narrow.bottom - _LEAST_ROOM - 20, narrow.w, _LEAST_ROOM + 20)
            fan = FRect(narrow.topleft, (narrow.w, words.y - narrow.y + 8))
            words = words if fan.h >= _LEAST_ROOM else narrow
        else:
            return
        if fan.h >= _LEAST_ROOM:
            self._draw_cards(ui, around(fan.center, min(fan.w, 2.2 * fan.h), fan.h))
        self._draw_words(ui, words.inflate(-20, -8))

    def _draw_cards(self, ui: Frame, rect: FRect) -> None:
        tall = rect.h > 1.1 * rect.w
        width = min(rect.w * (0.5 if tall else 0.42), rect.h * 0.55, 130)
        for number, card in enumerate(self._cards):
            side, face = number - (len(self._cards) - 1) / 2, self._presentation.face(card)
            drop = side * (rect.h - width * 1.65) / 2 if tall else abs(side) * 6 - 3
            at = (rect.centerx + side * (rect.w - width * 1.45) / 2, rect.centery + drop)
            ui.put(face, at, width, side * 9)
            place, closeup = around(at, width, height_for(face, width)), self._presentation.closeup
            ui.spot(Hotspot(("preview", card), place, closeup=closeup(card), focusable=False))

    def _draw_words(self, ui: Frame, rect: FRect) -> None:
        def height(blocks: list[Block], size: int) -> float:
            lines = (ui.lines(_spans(block, size), rect.w - _indent(block)) for block in blocks)
            return _TITLE + sum(len(each) * size * _LEADING + _GAP for each in lines)

        # As much as fits, as large as fits. A list is shown whole or not at all.
        first, items = self._words[:1], [block for block in self._words if block.kind == "item"]
        sizes = range(min(int(_USUAL * ui.growth), _LARGEST), _SMALLEST - 1, -1)
        choices = product((self._words, first + items, items, first), sizes)
        blocks, size = next((it for it in choices if height(*it) <= rect.h), (first, _SMALLEST))
        y = rect.centery - height(blocks, size) / 2
        title = "In one minute" if len(blocks) > 1 else "In short"
        ui.text(title, (rect.x, y + 13), slab(max(_USUAL, size), YELLOW))
        y += _TITLE
        for block in blocks:
            if indent := _indent(block):
                ui.text(block.cells[0], (rect.x, y + size * _LEADING / 2), bold(size, YELLOW))
            room = FRect(rect.x + indent, y, rect.w - indent, 0)
            y += ui.paragraph(_spans(block, size), room, plain(size), leading=_LEADING) + _GAP
