"""Where everything lies, for a window's shape, a number of powers and a text size."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from game.games.nuclear_war.rules.state import FACE_DOWN_SLOTS
from game.games.nuclear_war.ui.faces import SMALL
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, row
from game.ui.table.animator import Pose

FACE_UP, FIRST_FACE_DOWN, FIRST_DETERRENT, SLOTS = 0, 1, 3, 5
_HAND_HEIGHT = 208
_NEWS_HEIGHT = 136
_MARGIN = 11
_LARGE_SLOTS = (3, 2, 2, 3, 3)
"""Shares of a placemat's width. Cards that lie face down have nothing to read."""
_SITES = {
    2: (0.35, ((-0.5, 0.02), (0.5, -0.28))),
    3: (0.29, ((-0.46, 0.16), (-0.36, -0.48), (0.53, -0.16))),
    4: (0.285, ((-0.52, 0.15), (-0.42, -0.46), (0.42, -0.46), (0.52, 0.15))),
    5: (0.225, ((-0.36, 0.22), (-0.68, -0.18), (-0.28, -0.6), (0.4, -0.52), (0.56, 0.1))),
    6: (
        0.21,
        ((-0.37, 0.22), (-0.7, -0.14), (-0.33, -0.58), (0.33, -0.58), (0.7, -0.14), (0.37, 0.22)),
    ),
}
"""The islands' radius and their middles, in radii of the radar."""


class Panel(NamedTuple):
    """One power: its nameplate, its people and its placemat."""

    rect: FRect
    large: bool = False
    """For large text: the player's name leads, and face-up cards take the room of captions."""

    @property
    def tall(self) -> bool:
        return self.rect.h > 205

    @property
    def header(self) -> FRect:
        return FRect(
            self.rect.topleft, (self.rect.w, 56 if self.tall else 36 if self.large else 41)
        )

    @property
    def portrait(self) -> Pose:
        size = 66 if self.tall and not self.large else self.header.h + 1
        return Pose(Vector2(self.rect.topleft) + (size / 2 + 5, size / 2 + 2 * self.tall), size)

    @property
    def mat(self) -> FRect:
        height = self.rect.h * 0.44 if self.tall else max(83, self.rect.h * 0.5)
        height += (18 if self.tall else 8) * self.large
        return FRect(self.rect.x, self.rect.bottom - height, self.rect.w, height)

    @property
    def people(self) -> FRect:
        top = self.header.bottom + 8 * self.tall
        return FRect(self.rect.x + 10, top, self.rect.w - 19, self.mat.y - top)

    @property
    def figure_width(self) -> float:
        return (124 if self.tall else 100) if self.large else 84

    @property
    def crowd(self) -> FRect:
        people = self.people
        rect = FRect(
            people.x + self.figure_width, 0, people.w - self.figure_width, min(56, people.h - 4)
        )
        rect.centery = people.centery
        return rect

    def slot(self, number: int) -> FRect:
        mat = self.mat
        shares = _LARGE_SLOTS if self.large else (1,) * SLOTS
        step, captions = (mat.w - 21) / sum(shares), 25 + 12 * self.tall
        if not self.captioned:
            captions = 12
        width = min(step * shares[number] - 2.4, (mat.h - captions) * SMALL[0] / SMALL[1])
        x = mat.x + 7 + step * (sum(shares[:number]) + shares[number] / 2)
        at = (x + 7 * (number >= FIRST_DETERRENT), mat.centery - (10 if self.captioned else 2))
        return around(at, width, width * SMALL[1] / SMALL[0])

    @property
    def captioned(self) -> bool:
        return self.tall or not self.large

    def pose(self, number: int) -> Pose:
        return Pose(self.slot(number).center, self.slot(number).w)

    def card_pose(self, zone: str, index: int, cards: int) -> Pose:
        match zone:
            case "face_down" if index >= FACE_DOWN_SLOTS:
                last = self.pose(FIRST_DETERRENT - 1)
                return Pose(Vector2(last.at) + (14, -12), last.width, 8)
            case "face_down":
                return self.pose(FIRST_FACE_DOWN + index)
            case "deterrents":
                return self.pose(FIRST_DETERRENT + index)
            case "salvo":
                area = self.crowd
                step = min(34, (area.w - 30) / max(1, cards - 1))
                return Pose((area.x + 15 + index * step, area.centery), min(40, area.h * 0.8))
        return self.pose(FACE_UP) if zone == "face_up" else self.portrait._replace(width=26)

    @property
    def queue(self) -> FRect:
        return self.slot(FACE_UP).union(self.slot(FIRST_DETERRENT - 1)).inflate(4, 6)

    @property
    def deterrents(self) -> FRect:
        return self.slot(FIRST_DETERRENT).union(self.slot(SLOTS - 1)).inflate(4, 6)


class Island(NamedTuple):
    at: Vector2
    radius: float

    @property
    def rect(self) -> FRect:
        return around(self.at, self.radius * 2, self.radius * 1.7)


class Layout(NamedTuple):
    panels: list[Panel]
    """Clockwise from the bottom left, as are the islands."""
    islands: list[Island]
    radar: FRect
    line: FRect
    chart: FRect
    toolbar: list[FRect]
    hand: FRect
    bulletin: FRect | None
    guide: FRect | None

    @property
    def hub(self) -> Vector2:
        """Open sea between the islands."""
        return Vector2(self.radar.centerx, self.radar.centery - self.radar.h * 0.07)

    @property
    def dice(self) -> FRect:
        return around((self.line.centerx, self.line.y - 56), 196, 96)

    @property
    def deck(self) -> Pose:
        return Pose((self.radar.x + 32, self.radar.y + 4), SMALL[0])

    @property
    def discards(self) -> Pose:
        return Pose((self.radar.right - 32, self.radar.y + 4), SMALL[0])

    @property
    def card_width(self) -> float:
        return (self.hand.h - 12) / 1.4


def _cells(area: FRect, width: float, rows: int) -> list[FRect]:
    left = column(FRect(area.topleft, (width, area.h)), rows, 7 if rows > 2 else 14)
    return left[::-1] + [cell.move(area.w - width, 0) for cell in left]


@lru_cache(maxsize=8)
def lay_out(
    size: tuple[float, float], players: int, text_size: int, public: bool = False
) -> Layout:
    """A `public` table has no hand, so its news lies under the map."""
    page = around((size[0] / 2, size[1] / 2), min(size[0], 1640), min(size[1], 960))
    wider, taller = page.w - 1280, page.h - 720
    hand = FRect(page.x + _MARGIN, 0, page.w - 2 * _MARGIN, _HAND_HEIGHT + taller * 0.15)
    hand.h *= not public
    hand.bottom = page.bottom
    top = FRect(hand.x, page.y + 9, hand.w, hand.y - page.y - 17)
    side = FRect(0, top.y, 214 + wider * 0.12, top.h)
    side.right = top.right
    board = FRect(top.topleft, (side.x - top.x - 14, top.h))
    cells = _cells(board, 270 + wider * 0.22 + (text_size - 100) * 0.6, 2 if players <= 4 else 3)
    guide = cells.pop(1) if players == 2 else None
    bulletin = cells[players] if len(cells) > players else None
    if public and bulletin is None:
        bulletin = around(board.center, board.w - 2 * cells[0].w - 24, _NEWS_HEIGHT)
        bulletin.bottom = board.bottom
        board = FRect(board.topleft, (board.w, board.h - _NEWS_HEIGHT - 12))
    diameter = min(board.w - 2 * cells[0].w - 20, board.h - 30)
    radar = around((board.centerx, board.centery + 14), diameter)
    line_height = 50 + (text_size - 100) / 4
    line = around((board.centerx, 0), min(560, board.w - 2 * cells[0].w - 20), line_height)
    line.bottom = min(board.bottom, radar.bottom + 70)
    reach, sites = _SITES[players]
    islands = [
        Island(Vector2(s) * diameter / 2 + radar.center, reach * diameter / 2) for s in sites
    ]
    buttons = FRect(side.x, side.bottom - 76, side.w, 76)
    toolbar = [place for half in column(buttons, 2, 8) for place in row(half, 2, 9)]
    chart = FRect(side.topleft, (side.w, side.h - buttons.h - 12))
    panels = [Panel(cell, text_size > 100) for cell in cells[:players]]
    return Layout(panels, islands, radar, line, chart, toolbar, hand, bulletin, guide)
