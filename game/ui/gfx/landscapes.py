"""The table sceneries that stars earn: each region of the road, at nightfall."""

from random import Random
from typing import NamedTuple

from pygame import BLEND_RGBA_MAX, FRect

from game.ui.gfx import raster, scenery
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.decorations import DECORATIONS
from game.ui.gfx.theme import darker, mix


class Landscape(NamedTuple):
    sky: tuple[str, str, str]
    ground: str
    props: tuple[str, ...]


LANDSCAPES = {
    "acres": Landscape(
        ("#17304a", "#24586a", "#4f8f78"), "#1c3a2c", ("house-pink", "tree", "house-blue", "tree")
    ),
    "dust": Landscape(("#3a1f33", "#7a3a35", "#c0703c"), "#42261f", ("mesa", "cactus", "cactus")),
    "marsh": Landscape(
        ("#0f2530", "#14504a", "#3f9a55"), "#0f2e2c", ("cooling-tower", "toadstool", "barrel")
    ),
    "winter": Landscape(
        ("#161f42", "#2c4478", "#6287b8"), "#2a3a5e", ("ice-peak", "pine", "snowman", "pine")
    ),
    "doomsday": Landscape(
        ("#24101f", "#64182c", "#b8382c"), "#2a1222", ("ruin", "silo-missile", "doomsday-castle")
    ),
}


def paint_landscape(sheet: Canvas, name: str, horizon: float, height: float = 130) -> None:
    land, bounds, rng = LANDSCAPES[name], sheet.bounds, Random(2)
    scenery.bands(sheet, horizon - 2.4 * height, horizon - 0.4 * height, land.sky)
    scenery.rays(sheet, (bounds.centerx, horizon), 7)
    for shade, size in ((mix(land.ground, land.sky[2], 0.45), 1.0), (land.ground, 0.66)):
        x, number = -height * rng.random() / 2, 0
        while x < bounds.w:
            side = round(height * size * rng.uniform(0.7, 1.1) * sheet.scale)
            prop = raster.picture(f"road/{land.props[number % len(land.props)]}", (2 * side, side))
            prop.fill("#ffffff00", special_flags=BLEND_RGBA_MAX)
            place = (x * sheet.scale, (horizon + height / 14) * sheet.scale - prop.height)
            sheet.surface.blit(raster.tinted(prop, shade), place)
            x, number = x + prop.width / sheet.scale + height * rng.uniform(0.1, 0.7), number + 1
    sheet.fill(FRect(0, horizon, bounds.w, bounds.h), land.ground)
    scenery.dot_fade(sheet, horizon + height / 3, bounds.bottom + 1, darker(land.ground, 0.45))


def paint_chosen(sheet: Canvas, horizon: float) -> bool:
    """False if the player has chosen none, and the table is to paint its own."""
    if DECORATIONS.scenery:
        paint_landscape(sheet, DECORATIONS.scenery, horizon)
    return bool(DECORATIONS.scenery)


def sunset_or_chosen(canvas: Canvas, horizon: float) -> None:
    if name := DECORATIONS.scenery:
        scenery.backdrop(canvas, (name, horizon), lambda it: paint_landscape(it, name, horizon))
    else:
        scenery.sunset(canvas, horizon)
