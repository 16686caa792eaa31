"""A card that is read out to the room, and waits for a click."""

from typing import Any

from game.ui.gfx.canvas import around
from game.ui.gfx.theme import YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.table.parts import area_of
from game.ui.widgets.buttons import button


def draw_reading(ui: Frame, table: Table[Any]) -> None:
    if table.reading is None:
        return
    sprite, pose = table.reading
    area, resume = area_of(pose, sprite), table.animator.resume
    ui.put(sprite, *pose)
    ui.spot(Hotspot("reading", area, resume, focusable=False))
    place = around((area.centerx, area.bottom + 16), 170, 44)
    button(ui, place, "Carry on", resume, YELLOW, "play", 18, key="carry on")
