"""A game's rules, a section to a tab, and all of its cards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.ui.app import App
from game.ui.gfx.decor import plate, tag
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import DEEP_AQUA, DEEP_RED, INK, PAPER, SLATE, SOFT_INK, YELLOW, darker
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.heading import draw_game_heading
from game.ui.screens.rules.gallery import Gallery
from game.ui.screens.rules.rule_page import emphasised, read_sections
from game.ui.table.lookup import presentation_for
from game.ui.widgets.buttons import button
from game.ui.widgets.card_frames import height_for
from game.ui.widgets.scrolling import Scroll

GALLERY = "Gallery"
_CARD_WIDTH, _CARD_GAP, _MARK_HEIGHT = 130, 18, 26
_SEARCH_LENGTH = 40
_Strip = tuple[float, Callable[[FRect], object]]
"""Its height, and how to draw it in a rect."""


def _spans(text: str, size: float) -> list[Span]:
    return emphasised(text, plain(size, SOFT_INK), bold(size, INK))


class RulesScene(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game, self._presentation = game, presentation_for(game)
        self._gallery, self._scroll, self._search = Gallery(game), Scroll(), ""
        self.parts = [self._scroll]
        self.sections = read_sections(game) | {GALLERY: list(self._gallery.blocks(""))}
        self._open(next(iter(self.sections)))

    def _open(self, section: str) -> None:
        self._section, self._scroll.offset = section, 0

    def _find(self, search: str) -> None:
        self._search, self.sections[GALLERY] = search, list(self._gallery.blocks(search))
        self._open(GALLERY)

    def draw(self, ui: Frame) -> None:
        page, title = ui.page, draw_game_heading(ui, self._game, self.back)
        ui.text("How to play", (title.right + 18, page.y + 42), slab(20))
        for number, section in enumerate(self.sections):
            place = FRect(page.x + 22, page.y + 80 + number * 54, 226, 46)
            colour = YELLOW if section == self._section else SLATE
            key, turn = ("tab", number), partial(self._open, section)
            button(ui, place, section, turn, colour, size=18, key=key, among=self.sections)
        sheet = FRect(page.x + 264, page.y + 78, 994, 626)
        field = FRect(sheet.right - 380, page.y + 20, 380, 42)
        hint, style = "Find a card by its name or its rule", bold(18, INK)
        self.fields.draw(ui, "search", field, self._search, self._find, hint, _SEARCH_LENGTH, style)
        plate(ui, sheet, PAPER, 14)
        magnified = ui.magnified()
        self._draw_section(magnified, magnified.seen(sheet))

    def _draw_section(self, ui: Frame, sheet: FRect) -> None:
        window = FRect(sheet.x + 30, sheet.y + 8, sheet.w - 86, sheet.h - 16)
        strips = list(self._strips(ui, window))
        bar = FRect(sheet.right - 44, sheet.y + 14, 30, sheet.h - 28)
        y = window.y - self._scroll.draw(
            ui, bar, window.h, sum(height for height, _ in strips) + 16
        )
        with ui.clipped(window.inflate(20, 0)):
            for height, draw in strips:
                if window.y - height < y < window.bottom:
                    draw(FRect(window.x, y, window.w, height))
                y += height

    def _strips(self, ui: Frame, window: FRect) -> Iterator[_Strip]:
        def heading(words: str, size: float, colour: str) -> _Strip:
            style = slab(size, colour)
            return size + 30, lambda rect: ui.text(
                words, (rect.x, rect.centery + 4), style, width=rect.w
            )

        yield heading(self._section, 30, DEEP_RED)
        for kind, run in groupby(self.sections[self._section], key=lambda block: block.kind):
            rows = [block.cells for block in run]
            if kind == "row":
                yield from _table(ui, rows, window.w)
                continue
            for cells in rows:
                if kind == "heading":
                    yield heading(cells[0], 20, INK)
                elif kind == "cards":
                    across = int((window.w + _CARD_GAP) // (_CARD_WIDTH + _CARD_GAP))
                    for start in range(0, len(cells), across):
                        yield self._cards(ui, cells[start : start + across], window)
                else:
                    yield _prose(ui, cells, window.w)
            yield 5, lambda _: None

    def _cards(self, ui: Frame, cards: Sequence[str], window: FRect) -> _Strip:
        height = height_for(self._presentation.face(cards[0]), _CARD_WIDTH)
        marks = self._gallery.marks if self._section == GALLERY else {}

        def draw(rect: FRect) -> None:
            for number, card in enumerate(cards):
                left = rect.x + number * (_CARD_WIDTH + _CARD_GAP)
                place = FRect(left, rect.y + 4, _CARD_WIDTH, height)
                ui.put(self._presentation.face(card), place.center, _CARD_WIDTH)
                if mark := marks.get(card):
                    tag(ui, mark, (place.centerx, place.bottom + 15), DEEP_AQUA)
                if shown := place.clip(window):
                    ui.spot(
                        Hotspot((card, rect.y), shown, closeup=self._presentation.closeup(card))
                    )

        return height + 16 + _MARK_HEIGHT * any(map(marks.get, cards)), draw


def _prose(ui: Frame, cells: Sequence[str], width: float) -> _Strip:
    """A paragraph, or an item with its marker."""
    indent, spans = 28 * (len(cells) - 1), _spans(cells[-1], 18)

    def draw(rect: FRect) -> None:
        if indent:
            ui.text(cells[0], (rect.x + 20, rect.y + 12), bold(18, DEEP_RED), "right")
        ui.paragraph(
            spans, FRect(rect.x + indent, rect.y, width - indent, 0), plain(18), leading=1.33
        )

    return len(ui.lines(spans, width - indent)) * 24 + (5 if indent else 10), draw


def _table(ui: Frame, rows: Sequence[Sequence[str]], width: float) -> Iterator[_Strip]:
    rows = [[f"**{cell}**" for cell in rows[0]], *rows[1:]]
    widths = [
        max(ui.measure(_spans(cell, 16)) for cell in cells) + 26
        for cells in zip(*rows, strict=True)
    ]
    while sum(widths) > width:
        widths[widths.index(max(widths))] -= 10

    def draw(number: int, rect: FRect) -> None:
        if number % 2 == 0:
            stripe = darker(PAPER, 0.06 if number else 0.16)
            ui.box(FRect(rect.topleft, (sum(widths), rect.h)), stripe, 6)
        x = rect.x
        for cell, room in zip(rows[number], widths, strict=True):
            ui.paragraph(_spans(cell, 16), FRect(x + 10, rect.y, room - 20, rect.h), middle=True)
            x += room

    for number, cells in enumerate(rows):
        sizes = zip(cells, widths, strict=True)
        lines = max(len(ui.lines(_spans(cell, 16), room - 20)) for cell, room in sizes)
        yield max(1, lines) * 20 + 10, partial(draw, number)
    yield 14, lambda _: None
