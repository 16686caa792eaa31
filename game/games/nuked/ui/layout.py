"""Where everything lies on Nuked's table."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.gfx.canvas import Point, around
from game.ui.gfx.decor import column, row
from game.ui.table.animator import Pose

_MOST_AT_HOME = 4
_LARGEST = (1640, 860)
_WIDE_PANEL = 380


class Panel(NamedTuple):
    """One seat's place."""

    rect: FRect
    faces_down: bool = False
    """Its nameplate is on its lower edge, toward the middle of the table."""

    @property
    def wide(self) -> bool:
        return self.rect.w >= _WIDE_PANEL

    @property
    def header(self) -> FRect:
        height = 66 if self.rect.h > 190 else 56
        top = self.rect.bottom - height - 2 if self.faces_down else self.rect.y + 2
        return FRect(self.rect.x + 7, top, self.rect.w - 16, height)

    @property
    def portrait(self) -> Pose:
        header = self.header
        return Pose((header.x + header.h / 2, header.centery), header.h - 7)

    @property
    def hand(self) -> Point:
        """Where its hand is held: shown at the right if there is room, else behind the portrait."""
        return (self.header.right - 24, self.header.centery) if self.wide else self.portrait.at

    @property
    def body(self) -> FRect:
        top = self.rect.y + 7 if self.faces_down else self.header.bottom
        return FRect(self.rect.x + 7, top, self.rect.w - 14, self.rect.h - self.header.h - 9)


class Layout(NamedTuple):
    panels: Sequence[Panel]
    """Clockwise, from the one nearest the hand."""
    middle: FRect
    piles: Sequence[Pose]
    """The deck, the discards and FATE."""
    prompt: FRect
    bubble: FRect | None
    """For previews and refusals, which otherwise take the place of the prompt's line."""
    reading: Pose
    hand: FRect
    card_width: float
    bulletin: FRect
    toolbar: Sequence[FRect]
    round_plate: FRect
    legend: FRect | None

    @property
    def at_home(self) -> bool:
        return self.bubble is not None


@lru_cache(maxsize=8)
def lay_out(size: tuple[float, float], seats: int, solo: bool, public: bool = False) -> Layout:
    """A `public` table has no hand."""
    area = around((size[0] / 2, size[1] / 2), *map(min, size, _LARGEST)).inflate(-22, -16)
    if public:
        return _for_the_room(area, seats)
    return _at_home(area, seats) if solo and seats <= _MOST_AT_HOME else _in_a_ring(area, seats)


def _across(area: FRect, top: float, height: float, count: int, gap: float) -> list[FRect]:
    width = min(area.w, count * (area.w / 2 + gap / 2) - gap)
    return row(FRect(area.centerx - width / 2, top, width, height), count, gap)


def _at_home(area: FRect, seats: int) -> Layout:
    """One person and up to three rivals: their own settlement is large, beside their hand."""
    own = FRect(area.x, area.bottom - 260, min(700, area.w * 0.485), 260)
    rivals = [Panel(rect) for rect in _across(area, area.y, 204, seats - 1, 14)]
    middle = FRect(area.x, area.y + 212, area.w, own.y - area.y - 218)
    tray = FRect(own.right + 16, own.y, area.right - own.right - 16, own.h)
    y = middle.centery - 22
    return Layout(
        panels=[Panel(own), *rivals],
        middle=middle,
        piles=[Pose((middle.centerx + x, y), 106) for x in (-144, -18, 140)],
        prompt=FRect(middle.x, middle.centery - 102, min(440, middle.w / 2 - 215), 200),
        bubble=FRect(tray.x, tray.y - 4, tray.w - 346, 50),
        reading=Pose((middle.centerx - 6, middle.centery), 430),
        hand=FRect(tray.x + 4, tray.y + 52, tray.w - 8, tray.h - 54),
        card_width=132,
        bulletin=FRect(middle.right - 316, middle.centery - 100, 316, 164),
        toolbar=row(FRect(tray.right - 338, tray.y, 338, 36), 4, 6),
        round_plate=FRect(middle.right - 316, middle.centery + 73, 316, 26),
        legend=None,
    )


def _in_a_ring(area: FRect, seats: int) -> Layout:
    height = 166 + (area.h - 704) * 0.25
    tray = FRect(area.x, area.bottom - 184, area.w, 184)
    lower = tray.y - 8 - height
    top = [Panel(rect, True) for rect in _across(area, area.y, height, math.ceil(seats / 2), 20)]
    bottom = [Panel(rect) for rect in _across(area, lower, height, seats // 2, 20)][::-1]
    middle = FRect(area.x, area.y + height + 6, area.w, lower - area.y - height - 12)
    side, nearest = (area.w - 60) / 4 - 8, len(bottom) // 2
    tools = FRect(tray.right - side, tray.bottom - 92, side, 90)
    prompt = FRect(middle.centerx - 50, middle.centery - 82, middle.w / 2 + 6, 164)
    return Layout(
        panels=[*bottom[nearest:], *top, *bottom[:nearest]],
        middle=middle,
        piles=[Pose((middle.centerx + x, middle.centery - 24), 84) for x in (-340, -236, -126)],
        prompt=prompt,
        bubble=None,
        reading=Pose(prompt.center, 385),
        hand=FRect(tray.x + side + 12, tray.y, tray.w - 2 * side - 24, tray.h),
        card_width=130,
        bulletin=FRect(tray.x, tray.y + 4, side, tray.h - 6),
        toolbar=[cell for strip in column(tools, 2, 9) for cell in row(strip, 2, 9)],
        round_plate=around((middle.centerx - 490, middle.centery), 156, 70),
        legend=FRect(tools.x, tray.y + 4, side, 76),
    )


def _for_the_room(area: FRect, seats: int) -> Layout:
    middle = around(area.center, area.w, 190 + (area.h - 704) * 0.2)
    height = middle.y - area.y - 8
    top = [Panel(rect, True) for rect in _across(area, area.y, height, math.ceil(seats / 2), 20)]
    bottom = [Panel(rect) for rect in _across(area, middle.bottom + 8, height, seats // 2, 20)]
    bulletin = FRect(middle.x, middle.y + 4, 300, middle.h - 8)
    tools = FRect(middle.right - 176, middle.centery + 2, 176, 86)
    left = bulletin.right + (area.w - 1258) * 0.3
    prompt = FRect(left + 352, middle.centery - 82, tools.x - left - 360, 164)
    return Layout(
        panels=[*top, *bottom[::-1]],
        middle=middle,
        piles=[Pose((left + x, middle.centery - 18), 94) for x in (68, 180, 296)],
        prompt=prompt,
        bubble=None,
        reading=Pose(prompt.center, 410),
        hand=FRect(area.midbottom, (0, 0)),
        card_width=130,
        bulletin=bulletin,
        toolbar=[cell for strip in column(tools, 2, 8) for cell in row(strip, 2, 6)],
        round_plate=FRect(tools.x, tools.y - 86, tools.w, 74),
        legend=None,
    )
