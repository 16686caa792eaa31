"""What is drawn over a hotspot: its tip, its close-up, and the ring of focus."""

from pygame import FRect

from game.ui.gfx.canvas import around
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import plain
from game.ui.gfx.theme import (
    INK,
    PAPER,
    SHADOW,
    WHITE,
)
from game.ui.input.controls import Hotspot
from game.ui.input.frame import TIP_SIZE, Frame


def beside(anchor: FRect, size: tuple[float, float], bounds: FRect) -> FRect:
    """A place next to `anchor` that stays on screen and does not cover it."""
    rect = around(anchor.center, *size)
    if anchor.y - size[1] - 14 > 0 and (size[1] < 120 or anchor.centery > bounds.h * 0.7):
        rect.bottom = anchor.y - 10
    elif size[1] < 120 and anchor.bottom + size[1] + 14 < bounds.bottom:
        rect.top = anchor.bottom + 10
    elif anchor.right + size[0] + 20 < bounds.right:
        rect.left = anchor.right + 12
    else:
        rect.right = anchor.left - 12
    return rect.clamp(bounds.inflate(-12, -12))


def draw_focus(ui: Frame, rect: FRect) -> None:
    """White between two lines of ink, so that it shows on paper as well as on a dark panel."""
    ui.box(rect.inflate(15, 15), None, 15, INK, 7.5)
    ui.box(rect.inflate(11, 11), None, 13, WHITE, 3.5)


def draw_tip(ui: Frame, spot: Hotspot) -> None:
    ui = ui.magnified()
    anchor = ui.seen(spot.rect)
    if spot.closeup is not None:
        place = beside(anchor, spot.closeup.size, ui.bounds)
        ui.box(place.move(5, 7), SHADOW, 14)
        ui.put(spot.closeup, place.center)
        anchor = FRect(place.x, place.y + 6, place.w, place.h - 12)
    if spot.tip:
        style = plain(TIP_SIZE, INK)
        lines = ui.lines(spot.tip, 270, style)
        size = (max(map(ui.measure, lines)) + 24, len(lines) * 18.3 + 16)
        place = beside(anchor, size, ui.bounds)
        plate(ui, place, PAPER, 9)
        ui.paragraph(spot.tip, around(place.center, 270, size[1]), style, "centre", middle=True)
