"""Where everything is on the NSNations table."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.games.nsnations.rules.state import LOCATION_SLOTS, SLOTS
from game.games.nsnations.ui.faces import FULL, THUMBNAIL
from game.ui.gfx.canvas import LAYOUT, Point, around
from game.ui.gfx.decor import column, row
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.table.hand import dragged_pose

_MARGIN = 10
_BAR = 86
_MOST_THUMBNAILS, _STRIPS_ACROSS, _MOST_STRIPS_DOWN = 4, 3, 4


class Side(NamedTuple):
    """One player's half."""

    near: bool
    """At the bottom of the screen."""
    bar: FRect
    nameplate: FRect
    safe_zone: FRect
    deck: Pose
    discards: Pose
    slots: dict[int, FRect]
    locations: list[FRect]

    @property
    def field(self) -> FRect:
        return self.slots[SLOTS[0]].union(self.slots[SLOTS[-1]])

    @property
    def portrait(self) -> Point:
        return (self.bar.x + 43, self.bar.centery)

    def reserve(self, index: int, count: int) -> FRect:
        """A card's place in the safe zone. Many lie in rows of strips, so that names stay whole."""
        zone, (width, height) = self.safe_zone, THUMBNAIL
        left, top, span = zone.x + 56, zone.centery - height / 2, zone.w - 59
        if count <= max(_MOST_THUMBNAILS, span // (width + 6)):
            return FRect(left + index * (width + 6), top, width, height)
        rows = min(_MOST_STRIPS_DOWN, math.ceil(count / _STRIPS_ACROSS))
        columns = math.ceil(count / rows)
        (across, down), wide, tall = divmod(index, rows), span // columns, (height + 2) // rows
        return FRect(left + across * wide, top + down * tall, wide - 2, tall - 1)

    def resting(self, index: int, count: int) -> Pose:
        """A thumbnail as it leaves or reaches its place in the safe zone."""
        place = self.reserve(index, count)
        return Pose(place.center, THUMBNAIL[0] * place.h / THUMBNAIL[1])


class Layout(NamedTuple):
    near: Side
    far: Side
    band: FRect
    """Between the two fields."""
    prompt: FRect
    transcript: FRect
    race: FRect
    legend: FRect
    toolbar: list[FRect]
    end_turn: FRect

    @property
    def board(self) -> FRect:
        return self.band.unionall([self.near.field, self.far.field])


def carried(ui: Frame) -> Pose:
    """A thumbnail under the pointer, kept on screen."""
    pose = dragged_pose(ui, THUMBNAIL[0])
    return pose._replace(at=around(pose.at, *THUMBNAIL).clamp(ui.bounds.inflate(-12, -12)).center)


def _side(near: bool, bar: FRect, middle: float) -> Side:
    spare = bar.w - 1002
    places = around((bar.x + 80 + spare * 0.04, middle), 160 + spare * 0.08, FULL[1])
    step = (bar.right - places.right) / len(SLOTS)
    slots = {
        slot: around((places.right + (slot - 0.5) * step + 4, middle), *FULL) for slot in SLOTS
    }
    nameplate = FRect(bar.x, bar.y, 272 + spare * 0.2, bar.h)
    safe_zone = FRect(nameplate.right, bar.y + 4, bar.w - nameplate.w - 198, bar.h - 8)
    deck = Pose((bar.right - 162, bar.centery - 1), 50)
    discards = Pose((bar.right - 68, bar.centery), THUMBNAIL[0])
    locations = column(places, LOCATION_SLOTS)
    return Side(near, bar, nameplate, safe_zone, deck, discards, slots, locations)


@lru_cache(maxsize=4)
def lay_out(size: tuple[float, float]) -> Layout:
    wider, taller = size[0] - LAYOUT[0], size[1] - LAYOUT[1]
    sidebar = FRect(0, _MARGIN, 246 + min(130, wider * 0.4), size[1] - 2 * _MARGIN)
    sidebar.right = size[0] - _MARGIN
    bar = FRect(_MARGIN, _MARGIN + taller * 0.08, sidebar.x - 12 - _MARGIN, _BAR)
    reach = bar.bottom + 12 + taller * 0.14 + FULL[1] / 2
    far = _side(False, bar, reach)
    near = _side(True, bar.move(0, size[1] - bar.y - bar.bottom), size[1] - reach)
    band = around((bar.centerx, size[1] / 2), bar.w, 78)
    end_turn = FRect(sidebar.x, sidebar.bottom - 72, sidebar.w, 70)
    tools = column(FRect(sidebar.x, end_turn.y - 88, sidebar.w, 78), 2, 7)
    legend = FRect(sidebar.x, tools[0].y - 42, sidebar.w, 32)
    race = FRect(sidebar.x, legend.y - 158, sidebar.w, 150)
    transcript = FRect(sidebar.x, sidebar.y, sidebar.w, race.y - sidebar.y - 10)
    toolbar = [place for line in tools for place in row(line, 2)]
    prompt = FRect(band.x, band.y, 282, band.h)
    return Layout(near, far, band, prompt, transcript, race, legend, toolbar, end_turn)
