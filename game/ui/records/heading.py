"""The top of a screen that the title leads to."""

from pygame import FRect

from game.ui import scenery
from game.ui.canvas import around
from game.ui.controls import Action
from game.ui.fonts import plain, slab
from game.ui.frame import Frame
from game.ui.theme import MUTED, YELLOW
from game.ui.widgets import button


def draw_heading(ui: Frame, title: str, back: Action) -> None:
    page = ui.page
    scenery.dusk(ui)
    button(ui, FRect(page.x + 22, page.y + 20, 108, 42), "Back", back, icon="left", size=16)
    ui.text(title, (page.x + 150, page.y + 39), slab(42, YELLOW, 4))


def draw_nothing_yet(ui: Frame, rect: FRect, title: str, words: str) -> None:
    x, y = rect.center
    ui.art("app/mascot", around((x, y - 50), 200, 170))
    ui.text(title, (x, y + 66), slab(26), "centre")
    ui.text(words, (x, y + 100), plain(18, MUTED), "centre")
