"""The shutter over the hand, where a shared screen rests between people."""

from typing import Any

from pygame import FRect

from game.ui.gfx.decor import hazard
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import INK, MUTED, PAPER, YELLOW
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait


def draw_cover(ui: Frame, table: Table[Any], rect: FRect, reason: str) -> None:
    """For when there is no viewer. `reason` says what the awaited person is wanted for."""
    ui.box(rect, "#444d5c", 12, INK, 3)
    for y in range(int(rect.y) + 14, int(rect.bottom) - 12, 22):
        ui.fill(FRect(rect.x + 4, y, rect.w - 8, 9), "#39414e")
    person = table.client.covered_for
    if person is None:
        words = "All hands are covered" if table.client.spectators else "The computers are playing"
        ui.icon("lock", (rect.centerx, rect.centery - 22), 34, MUTED)
        ui.text(words, (rect.centerx, rect.centery + 18), slab(20, MUTED), "centre")
        return
    hazard(ui, rect.inflate(-4, -4), 6)
    name, size = table.name(person), min(108, rect.h - 36)
    ui.put(portrait(table.players[person].portrait), (rect.x + 22 + size / 2, rect.centery), size)
    opener = FRect(rect.right - 186, rect.centery - 33, 166, 66)
    left = rect.x + size + 38
    room = opener.x - left - 14
    ui.text(f"Pass to {name}", (left, rect.centery - 27), slab(36, YELLOW, 3), width=room)
    ui.text(reason, (left, rect.centery + 12), bold(18, PAPER), width=room)
    ui.text("Everyone else, look away.", (left, rect.centery + 36), plain(16, MUTED), width=room)
    opens = table.open_cover if table.cover_armed else None
    button(ui, opener, "Open my hand", opens, YELLOW, "eye", 18, key="open")
