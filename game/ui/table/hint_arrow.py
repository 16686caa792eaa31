"""Pointing out a move on any table. A hint's sentence goes in the table's own prompt."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect, Vector2

from game.ui.gfx.decor import arc_points, arrow, glow
from game.ui.gfx.theme import GREEN, lighter
from game.ui.input.frame import Frame
from game.ui.table.base import Table

HINT_COLOUR = lighter(GREEN, 0.35)
_GLOW = 16


def draw_route(ui: Frame, places: Sequence[FRect], words: FRect) -> None:
    """The arrow passes under `words`, and an outline under tags, so that they stay readable."""
    for place in places:
        parts, reach = [ui.bounds], place.inflate(_GLOW, _GLOW)
        for label in filter(reach.colliderect, ui.tags):
            # On whole pixels, or the parts would not quite meet.
            hole = FRect([side / ui.scale for side in ui.pixels(label)])
            parts = [rest for part in parts for rest in _all_but(part, hole)]
        for part in filter(reach.colliderect, parts):
            with ui.clipped(part):
                glow(ui, place.inflate(-4, -4), 9, HINT_COLOUR)
    if len(places) == 2:
        start, end = Vector2(places[0].center), Vector2(places[1].center)
        points = arc_points(start, end, min(50, start.distance_to(end) / 7))
        for part in _all_but(ui.bounds, words):
            with ui.clipped(part):
                arrow(ui, points, HINT_COLOUR, 7)


def _all_but(whole: FRect, hole: FRect) -> list[FRect]:
    if not (hole := hole.clip(whole)):
        return [whole]
    parts = [
        FRect(whole.topleft, (whole.w, hole.top - whole.top)),
        FRect(whole.left, hole.bottom, whole.w, whole.bottom - hole.bottom),
        FRect(whole.left, hole.top, hole.left - whole.left, hole.h),
        FRect(hole.topright, (whole.right - hole.right, hole.h)),
    ]
    return [part for part in parts if part.w > 0 and part.h > 0]


def draw_hint(ui: Frame, table: Table[Any]) -> None:
    if table.hint is not None and ui.held is None:
        draw_route(ui, table.point_out(ui, table.hint.move), table.words_place)
