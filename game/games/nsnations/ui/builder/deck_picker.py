"""Decks laid out to pick from: for a seat, or to open in the builder."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.decks import DECK_SIZE, STARTERS
from game.games.nsnations.storage.decks import ANY_STARTER, Deck
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.builder import deck_summary
from game.games.nsnations.ui.builder.deck_library import library_of
from game.games.nsnations.ui.builder.grid import Cell, Grid
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, sunburst, tag
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import (
    AQUA,
    EDGE,
    MUTED,
    ORANGE,
    PANEL,
    PAPER,
    PURPLE,
    SLATE,
    WELL,
    lighter,
    mix,
)
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.widgets.buttons import closable_panel
from game.ui.widgets.text_fitting import draw_name, if_cut

_TILE = (264, 272)
_FAN = ((1, -66, 6, -11), (2, 66, 6, 11), (0, 0, -2, 0))


class LibraryScene(Scene):
    overlay = True

    def __init__(
        self, app: App, title: str, current: str, pick: Callable[[str], object], to_play: bool
    ) -> None:
        super().__init__(app)
        self._title, self._current, self._pick = title, current, pick
        self._decks = library_of(app).decks
        self._barred = {key for key, deck in self._decks.items() if to_play and deck.problems}
        self._keys = [ANY_STARTER] * to_play + sorted(self._decks, key=self._barred.__contains__)
        self._grid = Grid("deck")
        self._grid.reveal(current)
        self.parts = [self._grid]

    def draw(self, ui: Frame) -> None:
        rect = around(ui.bounds.center, 1180, 660)
        area = closable_panel(ui, rect, self._title, self.back).inflate(4, 6)
        for cell in self._grid.cells(ui, area, self._keys, _TILE[1], _TILE[0], 14):
            self._draw_tile(ui, cell, self._decks.get(cell.item))

    def _draw_tile(self, ui: Frame, cell: Cell[str], deck: Deck | None) -> None:
        key, rect = cell.item, cell.rect
        barred = key in self._barred
        click = None if barred else partial(self._choose, key)
        name = deck.name if deck else deck_summary.ANY_NAME
        tip = if_cut(ui, name, slab(19), rect.w - 26)
        hovered = ui.spot(Hotspot(cell.key, cell.reach(rect), click, tip=tip, focusable=not barred))
        if not cell.in_sight:
            return
        ui.box(rect, WELL, 12, PAPER if hovered and not barred else EDGE, 2)
        if key == self._current:
            glow(ui, rect.inflate(-6, -6), 9)
        _draw_fan(ui, FRect(rect.x + 8, rect.y + 8, rect.w - 16, 144), deck, hovered and not barred)
        draw_name(ui, name, (rect.x + 13, rect.y + 174), slab(19), rect.w - 26)
        summary = deck_summary.summary(key, deck) if deck else deck_summary.ANY_SUMMARY
        words = FRect(rect.x + 13, rect.y + 190, rect.w - 26, 52)
        with ui.clipped(words):
            ui.paragraph(summary, words, plain(14.5, MUTED), leading=1.16)
        if deck:
            deck_summary.draw_make_up(
                ui, FRect(rect.x + 13, rect.bottom - 25, rect.w - 26, 13), deck
            )
        if barred:
            ui.box(rect, PANEL + "70", 12)
        if deck:
            _draw_label(ui, rect, key, deck)

    def _choose(self, key: str) -> None:
        self.app.pop()
        self._pick(key)


def _draw_fan(ui: Frame, rect: FRect, deck: Deck | None, spread: bool) -> None:
    stars = deck_summary.stars(deck) if deck else []
    sky = mix(PANEL, faces.COLOURS[CARDS[stars[0]].kind] if stars else PURPLE, 0.4)
    sunburst(ui, rect, sky, lighter(sky, 0.08))
    for place, x, y, angle in _FAN:
        at = (rect.centerx + x * (1.08 if spread else 1), rect.centery + y + 8)
        if place < len(stars):
            ui.put(faces.thumbnail(stars[place]), at, 100 if place else 124, angle)
        else:
            ui.put(faces.BACK, (at[0], at[1] - 9), 74, angle)


def _draw_label(ui: Frame, rect: FRect, key: str, deck: Deck) -> None:
    at = (rect.x + 14, rect.y + 24)
    if key in STARTERS:
        tag(ui, "STARTER", at, SLATE, "left")
    elif deck.problems:
        tag(ui, f"DRAFT · {deck.size}/{DECK_SIZE}", at, ORANGE, "left", icon="pencil")
    else:
        tag(ui, "YOURS", at, AQUA, "left", icon="check")
