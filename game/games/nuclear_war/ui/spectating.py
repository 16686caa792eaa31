"""For those with nothing left to decide: watching, or skipping to the result."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.games.nuclear_war.ui.faces import art
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import AQUA, MUTED, YELLOW
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable

_RESULTS_BUTTON = 58
"""Room at the foot of a finished table, for the way back to the results."""


def _headline(table: "NuclearWarTable") -> str:
    if table.state.winners is not None:
        return "It is all over"
    if not table.client.people:
        return "The computers are playing"
    return "Every person is out" if table.client.shared else "You are out"


def draw_gallery(ui: Frame, table: "NuclearWarTable", rect: FRect) -> None:
    running = table.state.winners is None
    if not running:
        rect = FRect(rect.topleft, (rect.w, rect.h - _RESULTS_BUTTON))
    panel(ui, rect)
    picture = "dove" if table.state.winners else "ruin" if table.client.people else "cloud"
    ui.art(art(picture), around((rect.x + 120, rect.centery), 170, min(140, rect.h - 16)))
    left = rect.x + 230
    ui.text(_headline(table), (left, rect.centery - 18), slab(30, YELLOW), width=rect.w - 520)
    line = "Stay and watch, or skip ahead." if running else "The log tells the whole story."
    ui.text(line, (left, rect.centery + 22), plain(19, MUTED))
    if running:
        place = FRect(rect.right - 270, rect.centery - 31, 240, 62)
        button(ui, place, "Skip to the result", table.skip, AQUA, "skip", 20)


def draw_skipping(ui: Frame, table: "NuclearWarTable") -> None:
    """In place of the table, which would flicker at this speed."""
    rect = around(ui.bounds.center, 520, 380)
    panel(ui, rect, YELLOW)
    ui.art(art("cloud"), around((rect.centerx, rect.y + 110), 200, 170))
    ui.text("Skipping to the result", (rect.centerx, rect.y + 228), slab(30, YELLOW), "centre")
    left = f"Powers left: {table.state.players - len(table.show.out)}"
    ui.text(left, (rect.centerx, rect.y + 266), plain(19, MUTED), "centre")
    button(
        ui,
        around((rect.centerx, rect.bottom - 52), 220, 50),
        "Watch instead",
        table.watch,
        icon="eye",
    )
