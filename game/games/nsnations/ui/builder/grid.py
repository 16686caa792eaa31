"""Equal cells in a scrolling area, which follows the keyboard's focus."""

import math
from collections.abc import Hashable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import FRect

from game.ui.gfx.canvas import around
from game.ui.input.controls import Controls
from game.ui.input.frame import Frame
from game.ui.widgets.scrolling import Scroll

T = TypeVar("T", bound=Hashable)
_BAR = 26
_MARGIN = 6
"""Room for what spills over a cell's edge, such as its glow."""
_OUT_OF_SIGHT = 80
"""Cells on either side of those in sight that the keyboard can step to. It can reach both ends."""


class Cell(NamedTuple, Generic[T]):
    item: T
    key: Hashable
    rect: FRect
    window: FRect

    @property
    def in_sight(self) -> bool:
        return self.window.colliderect(self.rect)

    def reach(self, rect: FRect) -> FRect:
        """The part that the pointer can get at. Out of sight it is a point, for the arrow keys."""
        return rect.clip(self.window) or around(rect.center, 0)


class Grid:
    def __init__(self, name: str) -> None:
        self._name = name
        self._scroll = Scroll(f"{name} scroll")
        self._focus: Hashable = None
        self._wanted: Hashable = None
        self.area = FRect()

    def handle(self, event: pygame.Event) -> bool:
        return self._scroll.handle(event)

    def has_attention(self, controls: Controls) -> bool:
        focus = controls.focus_rect
        return self.area.collidepoint(controls.pointer if focus is None else focus.center)

    def rewind(self) -> None:
        self._scroll.offset = 0

    def reveal(self, item: Hashable) -> None:
        self._wanted = (self._name, item)

    def cells(
        self,
        ui: Frame,
        area: FRect,
        items: Sequence[T],
        height: float,
        width: float = 0,
        gap: float = 8,
    ) -> Iterator[Cell[T]]:
        """As many columns as fit at `width`, or else one. Drawing is clipped between cells."""
        self.area = area
        inner = area.inflate(-2 * _MARGIN, -2 * _MARGIN)
        columns = max(1, int((inner.w - _BAR - 4 + gap) // (width + gap))) if width else 1
        length = math.ceil(len(items) / columns) * (height + gap) - gap
        inner.w -= _BAR + 4 if length > inner.h else 0
        across = (inner.w - gap * (columns - 1)) / columns
        wanted = self._wanted_key(ui.controls)
        if isinstance(wanted, tuple) and wanted[0] == self._name and wanted[-1] in items:
            top = items.index(wanted[-1]) // columns * (height + gap)
            self._scroll.offset = min(top, max(self._scroll.offset, top + height - inner.h))
        bar = FRect(area.right - _BAR, inner.y, _BAR, inner.h)
        offset = self._scroll.draw(ui, bar, inner.h, length)
        first, last = (int(y // (height + gap)) * columns for y in (offset, offset + area.h))
        near = range(len(items))[max(0, first - _OUT_OF_SIGHT) : last + columns + _OUT_OF_SIGHT]
        ends = {0, len(items) - 1} if items else set()
        with ui.clipped(area):
            for place in sorted({*near, *ends}):
                item = items[place]
                x = inner.x + place % columns * (across + gap)
                y = inner.y + place // columns * (height + gap) - offset
                yield Cell(item, (self._name, item), FRect(x, y, across, height), area)

    def _wanted_key(self, controls: Controls) -> Hashable:
        moved = controls.by_keyboard and controls.focus != self._focus
        wanted = self._wanted or (controls.focus if moved else None)
        self._focus, self._wanted = controls.focus, None
        return wanted
