"""Where everything lies: the seats round the rim, the middle, and the viewer's console."""

from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import lerp

from game.ui.gfx.canvas import Point, around
from game.ui.gfx.decor import row
from game.ui.table.animator import Pose

CARD_WIDTH = 130
RIM_RADIUS = 150
_CONSOLE_HEIGHT = 198
ROOMY_SEATS = 8
_SEATS_A_SIDE = (0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4)
_PANEL, _WIDE, _TALL = (180, 80), (318, 80), (180, 136)
_GROWS_BY = 16
"""What a panel gains each way at the largest text size."""


class Panel(NamedTuple):
    rect: FRect
    hand: FRect | None = None
    """Where its hand lies, if there is room to show one."""
    grown: float = 0
    """From 0 at the usual text size to 1 at the largest, where the name and cards are larger."""

    def _place(self, across: tuple[int, int], width: tuple[int, int]) -> Pose:
        """Each is given at the usual text size and at the largest."""
        at = (self.rect.x + lerp(*across, self.grown), self.rect.y + lerp(51, 61, self.grown))
        return Pose(at, lerp(*width, self.grown))

    @property
    def portrait(self) -> Pose:
        return self._place((29, 25), (44, 40))

    @property
    def character(self) -> Pose:
        return self._place((70, 70), (32, 44))

    @property
    def table_card(self) -> Pose:
        return self._place((106, 118), (32, 44))

    @property
    def badge(self) -> FRect:
        return around(self._place((149, 167), (0, 0)).at, 46, 46)

    def hand_card(self, index: int, cards: int) -> Pose:
        if self.hand is None:
            return self.portrait
        step = min(35, (self.hand.w - 32) / max(1, cards - 1))
        return Pose((self.hand.centerx + (index - (cards - 1) / 2) * step, self.hand.centery), 32)


class Console(NamedTuple):
    rect: FRect
    character: FRect
    table_card: Pose
    hand: FRect
    steps: FRect
    button: FRect

    @property
    def private(self) -> FRect:
        return self.character.union(self.hand)

    def card_width(self, cards: int) -> float:
        """Of a hand of this many, side by side."""
        return min(CARD_WIDTH, (self.hand.w + 2) // max(1, cards) - 2)


class Layout(NamedTuple):
    field: FRect
    rim: FRect
    panels: list[Panel]
    """Clockwise from the one nearest the console."""
    ring: Vector2
    arena: FRect
    prompt: FRect
    deck: Pose
    discards: Pose
    sheet: FRect
    """Lies over the ring and the arena, with the prompt under it."""
    ticker: FRect
    toolbar: list[FRect]
    console: Console

    def corner(self, attacker: bool) -> Pose:
        """Where a table card stands in a fight."""
        side = -1 if attacker else 1
        return Pose(
            (self.arena.centerx + side * 122, self.arena.centery + 11), CARD_WIDTH, side * 2.5
        )

    @property
    def spotlight(self) -> Pose:
        return Pose((self.arena.centerx, self.arena.centery + 11), CARD_WIDTH)


@lru_cache(maxsize=8)
def lay_out(
    size: tuple[float, float], seats: int, public: bool = False, text_size: int = 100
) -> Layout:
    """A `public` table has no console, and the turn's steps lie on the felt."""
    field = FRect(0, 0, size[0], size[1] - _CONSOLE_HEIGHT * (not public))
    frame = around(field.center, min(field.w, 1480), min(field.h, 760 if public else 660))
    x, y = frame.centerx, frame.centery
    console = _console(FRect(0, field.bottom, size[0], size[1] - field.h))
    return Layout(
        field=field,
        rim=FRect(frame.x + 84, frame.y + 42, frame.w - 168, frame.h - 84),
        panels=_panels(frame, seats, (text_size - 100) / 50),
        ring=Vector2(x - 282, y),
        arena=FRect(x - 120, y - 163, 408, 212),
        prompt=FRect(x - 120, y + 56, 408, 68),
        deck=Pose((x + 360, y - 102), 78),
        discards=Pose((x + 360, y + 62), 78),
        sheet=FRect(x - 436, y - 167, 736, 272),
        ticker=FRect(x - 402, frame.bottom - 72, 302, 62),
        toolbar=row(FRect(x + 100, frame.bottom - 54, 312, 40), 4, 4),
        console=console._replace(steps=around((x, y + 200), 860, 46)) if public else console,
    )


def _panels(frame: FRect, seats: int, grown: float) -> list[Panel]:
    roomy, down = seats <= ROOMY_SEATS, _SEATS_A_SIDE[seats]
    across, panel = seats - 1 - 2 * down, partial(_panel, grown=grown)
    step = min((frame.w - 270) / across, 420)
    top = [
        panel((frame.centerx + (n - (across - 1) / 2) * step, frame.y + 48 + grown), _WIDE, roomy)
        for n in range(across)
    ]
    drop = min((frame.h - 112) / max(1, down), 175)
    middle = frame.centery + (40 if down == 4 else 14 + 9 * grown * (down == 3))
    heights = [middle + (n - (down - 1) / 2) * drop for n in range(down)]
    inset = [98 + 12 * (down > 2 and n == down - 1) for n in range(down)]
    left = [panel((frame.x + inset[n], heights[n]), _TALL, roomy) for n in range(down)]
    right = [panel((frame.right - inset[n], heights[n]), _TALL, roomy) for n in range(down)]
    return [panel((frame.centerx, frame.bottom - 48), _PANEL, False), *left[::-1], *top, *right]


def _panel(at: Point, roomy_size: tuple[int, int], roomy: bool, grown: float) -> Panel:
    more = _GROWS_BY * grown
    rect = around(at, *(roomy_size if roomy else _PANEL)).inflate(more, more)
    if not roomy:
        return Panel(rect, None, grown)
    if roomy_size == _WIDE:
        return Panel(rect, FRect(rect.x + 182 + more, rect.y + 28 + 10 * grown, 124, 46), grown)
    return Panel(rect, FRect(rect.x + 12, rect.y + 81 + more, rect.w - 24, 46), grown)


def _console(rect: FRect) -> Console:
    inner = around((rect.centerx, rect.centery + 3), min(rect.w, 1480) - 16, 182)
    character = FRect(inner.x, inner.y, 284, inner.h)
    button = FRect(inner.right - 136, inner.y, 136, inner.h)
    steps = FRect(button.x - 180, inner.y, 174, inner.h)
    left = character.right + CARD_WIDTH + 24
    return Console(
        rect=rect,
        character=character,
        table_card=Pose((character.right + 8 + CARD_WIDTH / 2, inner.centery), CARD_WIDTH),
        hand=FRect(left, inner.y, steps.x - 8 - left, inner.h),
        steps=steps,
        button=button,
    )


def card_area(pose: Pose) -> FRect:
    return around(pose.at, pose.width, pose.width * 1.4)
