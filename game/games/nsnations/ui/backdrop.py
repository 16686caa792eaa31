"""The felt under NSNations' table."""

from pygame import FRect

from game.ui.gfx import landscapes, scenery
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import INK


def paint_felt(sheet: Canvas, centre: float) -> None:
    bounds, middle = sheet.bounds, sheet.bounds.centery
    if landscapes.paint_chosen(sheet, middle):
        return
    sheet.surface.fill("#3a2140")
    scenery.dot_fade(sheet, middle - 70, middle, "#5a2d58")
    sheet.fill(FRect(0, middle, bounds.w, middle + 1), "#1d5560")
    scenery.dot_fade(sheet, middle, middle + 70, "#16373f")
    sheet.fill(FRect(0, middle + 69, bounds.w, middle), "#16373f")
    scenery.rays(sheet, (centre, middle), 6)
    sheet.fill(FRect(0, middle - 1.5, bounds.w, 3), INK)
