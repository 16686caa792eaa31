"""The left of the builder: every card, under its search and filters."""

from functools import partial

from pygame import FRect

from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.decks import MOST_COPIES
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.builder.editing import Editor, Held, knob
from game.games.nsnations.ui.builder.grid import Cell, Grid
from game.games.nsnations.ui.builder.search import ABILITIES, ORDERS, Search
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, panel, row, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, EDGE, INK, MUTED, PAPER, SHADOW, SLATE, STEEL, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import button
from game.ui.widgets.switches import segments
from game.ui.widgets.text_field import TextFields

_COUNTER = 32


class Collection:
    def __init__(self, editor: Editor, fields: TextFields) -> None:
        self.search = Search()
        self.grid = Grid("card")
        self._editor, self._fields = editor, fields

    def draw(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        cards = self.search.cards(self._editor.library.deck)
        area = FRect(rect.x + 9, rect.y + 98, rect.w - 21, rect.h - 104)
        width, height = faces.FULL
        for cell in self.grid.cells(ui, area, cards, height + _COUNTER, width):
            self._draw_card(ui, cell)
        if not cards:
            self._draw_nothing(ui, area)
        ui.fill(FRect(rect.x + 4, area.y - 1.5, rect.w - 8, 1.5), EDGE)
        self._draw_search(ui, FRect(rect.x + 15, rect.y + 14, rect.w - 30, 34), len(cards))
        self._draw_kinds(ui, FRect(rect.x + 15, rect.y + 56, rect.w - 30, 32))
        if ui.held is not None and ui.held.from_deck:
            take_out = partial(self._editor.remove, ui.held.card, ui.controls.pointer)
            aimed = ui.target("collection", rect, take_out)
            glow(ui, rect.inflate(-6, -6), 11, YELLOW if aimed else AQUA)
            tag(ui, "Drop here to take one out", rect.midtop, YELLOW if aimed else AQUA, size=16)

    def _set(self, name: str, value: object) -> None:
        setattr(self.search, name, value)
        self.grid.rewind()

    def _clear(self) -> None:
        self.search = Search(order=self.search.order)

    def _draw_search(self, ui: Frame, rect: FRect, found: int) -> None:
        search = self.search
        order = FRect(rect.right - 256, rect.y, 256, rect.h)
        own = FRect(order.x - 140, rect.y, 96, rect.h)
        ability = FRect(own.x - 152, rect.y, 144, rect.h)
        field = FRect(rect.x + 28, rect.y, ability.x - rect.x - 36, rect.h)
        ui.icon("search", (rect.x + 11, rect.centery), 20, PAPER)
        change, hint = partial(self._set, "words"), "Search names and rules"
        self._fields.draw(ui, "search", field, search.words, change, hint, 22, bold(16, INK))
        if ui.measure(search.words, bold(16, INK)) < field.w - 80:
            tally = f"{found} of {len(CARDS)}"
            ui.text(tally, (field.right - 9, field.centery), plain(14, SLATE), "right")
        kinds = list(ABILITIES)
        following = kinds[(kinds.index(search.ability) + 1) % len(kinds)]
        spot = Hotspot("ability", ability, partial(self._set, "ability", following))
        _chip(ui, spot, ABILITIES[search.ability], bool(search.ability), icon="swap")
        spot = Hotspot("in deck", own, partial(self._set, "in_deck", not search.in_deck))
        _chip(ui, spot, "In deck", search.in_deck, icon="cards")
        ui.text("Sort", (order.x - 7, rect.centery), plain(15, MUTED), "right")
        orders = {name: name for name in ORDERS}
        segments(ui, "order", order, orders, search.order, partial(self._set, "order"), PAPER)

    def _draw_kinds(self, ui: Frame, rect: FRect) -> None:
        everything = FRect(rect.x, rect.y, 62, rect.h)
        spot = Hotspot(("kind", ""), everything, partial(self._set, "kind", ""))
        _chip(ui, spot, "All", not self.search.kind)
        places = row(FRect(rect.x + 68, rect.y, rect.w - 68, rect.h), len(faces.COLOURS), 6)
        for place, (kind, colour) in zip(places, faces.COLOURS.items(), strict=True):
            on = self.search.kind == kind
            spot = Hotspot(("kind", kind), place, partial(self._set, "kind", "" if on else kind))
            _chip(ui, spot, kind.capitalize(), on, colour, faces.ICONS[kind])

    def _draw_card(self, ui: Frame, cell: Cell[str]) -> None:
        card, editor = cell.item, self._editor
        face = around((cell.rect.centerx, cell.rect.y + faces.FULL[1] / 2), *faces.FULL)
        add = partial(editor.add, card, face.center)
        spot = Hotspot(cell.key, cell.reach(face), add, Held(card, False), sound="")
        spot.closeup = faces.closeup(card)
        hovered = ui.spot(spot) and ui.held is None
        if not cell.in_sight:
            return
        copies = editor.copies(card)
        tray = FRect(face.x + 10, face.bottom - 10, face.w - 20, _COUNTER + 7)
        ui.box(face.move(0, 3), SHADOW, 10)
        ui.box(tray, WELL, 13, YELLOW if copies else EDGE, 1.5)
        if hovered or ui.is_held(cell.key):
            glow(ui, face.inflate(-2, -2), 9)
        ui.put(faces.full(card), face.center)
        y = face.bottom + 14
        for pip in range(MOST_COPIES):
            at = (face.centerx + 17 * (pip - (MOST_COPIES - 1) / 2), y)
            ui.disc(at, 6, YELLOW if pip < copies else None, None if pip < copies else STEEL, 1.5)
        less, more = around((tray.x + 16, y), 28), around((tray.right - 16, y), 28)
        if copies:
            remove = partial(editor.remove, card, less.center)
            knob(ui, ("less", card), less, cell.reach(less), "minus", remove)
        if copies < MOST_COPIES:
            knob(ui, ("more", card), more, cell.reach(more), "plus", add)

    def _draw_nothing(self, ui: Frame, area: FRect) -> None:
        x, y = area.center
        ui.art("app/mascot", around((x, y - 90), 180, 153))
        ui.text("No card fits all that", (x, y + 20), slab(24), "centre")
        button(ui, around((x, y + 74), 200, 44), "Show every card", self._clear, YELLOW, key="all")


def _chip(
    ui: Frame, spot: Hotspot, label: str, on: bool, colour: str = PAPER, icon: str = ""
) -> None:
    hovered, rect = ui.spot(spot), spot.rect
    ui.box(rect, colour if on else INK, 9, colour if hovered or on else EDGE, 1.5)
    style, room = bold(15, INK if on else PAPER), 21 if icon else 0
    left = rect.centerx - (ui.measure(label, style) + room) / 2
    if icon:
        ui.icon(icon, (left + 8, rect.centery), 16, INK if on else colour)
    ui.text(label, (left + room, rect.centery), style)
