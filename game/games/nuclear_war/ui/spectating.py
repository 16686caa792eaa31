"""For those with nothing left to decide: watching, or skipping to the result."""

from functools import partial

from pygame import FRect

from game.games.nuclear_war.rules.state import State
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.faces import art
from game.games.nuclear_war.words import captions
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import AQUA, MUTED, YELLOW
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.widgets.buttons import button

_RESULTS_BUTTON = 58
"""Room at the foot of a finished table, for the way back to the results."""
_SKIPPING_HASTE = 100_000


def only_watching(table: Table[State], display: Display) -> bool:
    """No person has a decision left to make."""
    playing = set(range(table.state.players)) - display.out
    return not {*playing, *table.state.fallen, display.avenger} & set(table.client.spectators)


def is_skipping(table: Table[State]) -> bool:
    return table.haste > 1 and table.state.winners is None


def draw_gallery(ui: Frame, table: Table[State], rect: FRect) -> None:
    running = table.state.winners is None
    if not running:
        rect = FRect(rect.topleft, (rect.w, rect.h - _RESULTS_BUTTON))
    panel(ui, rect)
    picture = "dove" if table.state.winners else "ruin" if table.client.people else "cloud"
    ui.art(art(picture), around((rect.x + 120, rect.centery), 170, min(140, rect.h - 16)))
    left = rect.x + 230
    headline, line = captions.watching(table.state, len(table.client.people))
    ui.text(headline, (left, rect.centery - 18), slab(30, YELLOW), width=rect.w - 520)
    ui.text(line, (left, rect.centery + 22), plain(19, MUTED))
    if running:
        place = FRect(rect.right - 270, rect.centery - 31, 240, 62)
        skip = partial(setattr, table, "haste", _SKIPPING_HASTE)
        button(ui, place, captions.SKIP, skip, AQUA, "skip", 20, key="skip")


def draw_skipping(ui: Frame, table: Table[State], powers: int) -> None:
    """In place of the table, which would flicker at this speed."""
    rect = around(ui.bounds.center, 520, 380)
    panel(ui, rect, YELLOW)
    ui.art(art("cloud"), around((rect.centerx, rect.y + 110), 200, 170))
    ui.text(captions.SKIPPING, (rect.centerx, rect.y + 228), slab(30, YELLOW), "centre")
    left = captions.POWERS_LEFT.format(number=powers)
    ui.text(left, (rect.centerx, rect.y + 266), plain(19, MUTED), "centre")
    place = around((rect.centerx, rect.bottom - 52), 220, 50)
    button(ui, place, captions.WATCH, partial(setattr, table, "haste", 1), icon="eye", key="watch")
