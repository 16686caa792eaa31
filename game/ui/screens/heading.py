"""The top of a screen that fills the window, and what an empty one shows."""

from pygame import FRect

from game.ui.gfx import scenery
from game.ui.gfx.canvas import around
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import MUTED, PAPER, YELLOW, lighter
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.table import box_for
from game.ui.widgets.buttons import button


def draw_heading(
    ui: Frame, title: str, back: Action, colour: str = YELLOW, way_back: str = "Back"
) -> FRect:
    """Returns the place of the title."""
    page = ui.page
    scenery.dusk(ui)
    button(
        ui,
        FRect(page.x + 22, page.y + 20, 108, 42),
        way_back,
        back,
        icon="left",
        size=16,
        key="back",
    )
    return ui.text(title, (page.x + 150, page.y + 39), slab(42, colour, 4))


def draw_game_heading(ui: Frame, game: str, back: Action, way_back: str = "Back") -> FRect:
    box = box_for(game)
    # Bright boxes have pale lettering. A dark one's own colour would sink into the dusk.
    colour = lighter(box.colour, 0.12) if box.lettering == PAPER else box.lettering
    return draw_heading(ui, box.title, back, colour, way_back)


def draw_nothing_yet(ui: Frame, rect: FRect, title: str, words: str) -> None:
    x, y = rect.center
    ui.art("app/mascot", around((x, y - 50), 200, 170))
    ui.text(title, (x, y + 66), slab(26), "centre")
    ui.paragraph(words, FRect(x - 380, y + 88, 760, 76), plain(18, MUTED), "centre")


def under_heading(ui: Frame) -> FRect:
    return FRect(ui.page.x + 22, ui.page.y + 78, ui.page.w - 44, 626)
