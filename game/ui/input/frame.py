"""What a scene draws on: a canvas that also takes note of what can be clicked and dragged."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from pygame import FRect, Surface, Vector2

from game.ui.gfx.canvas import LAYOUT, Canvas, around
from game.ui.gfx.dirty_rects import DirtyRects
from game.ui.gfx.typeset import Line
from game.ui.input.controls import Action, Controls, Hotspot, Target

_MARGIN = 16
TIP_SIZE = 15


def scale_for(size: tuple[int, int]) -> float:
    """The layout is at least 1280×720 units, and larger one way if the window's shape asks."""
    return max(0.1, min(size[0] / LAYOUT[0], size[1] / LAYOUT[1]))


def _scaled(rect: FRect, by: float) -> FRect:
    return FRect(rect.x * by, rect.y * by, rect.w * by, rect.h * by)


class Frame(Canvas):
    def __init__(
        self, surface: Surface | DirtyRects, controls: Controls, text_size: int = 100
    ) -> None:
        super().__init__(surface, scale_for(surface.size))
        self.controls = controls
        self.growth = text_size / 100
        self.bounds.size = (max(self.bounds.w, LAYOUT[0]), max(self.bounds.h, LAYOUT[1]))
        self.page = around(self.bounds.center, *LAYOUT)
        """The middle 1280×720 units, for layouts that do not stretch."""

    def spot(self, spot: Hotspot) -> bool:
        """Name a place that answers the pointer. True while the pointer or focus is on it."""
        self.controls.spots[spot.key] = spot
        return self.controls.hovered == spot.key

    @property
    def pointer(self) -> Vector2:
        return self.controls.pointer

    @property
    def held(self) -> Any:
        """What has been lifted, or `None`."""
        return None if self.controls.held is None else self.controls.held.lifts

    def is_held(self, key: Hashable) -> bool:
        return self.controls.held is not None and self.controls.held.key == key

    def target(self, key: Hashable, rect: FRect, drop: Action, lit: bool = True) -> bool:
        """Name a place to drop what is held. True while it is aimed at."""
        self.controls.targets[key] = Target(key, rect, drop, lit)
        return self.controls.aimed == key

    def _note_text(self, line: Line, rect: FRect, size: float) -> None:
        """Words that had no room to grow are shown large when they are pointed at."""
        super()._note_text(line, rect, size)
        if self.growth == 1 or size >= TIP_SIZE * self.growth:
            return
        words = "".join(span.text for span in line).strip()
        seen = self.dirty_rects.clip.collidepoint(Vector2(rect.center) * self.scale)
        taken = any(spot.rect.colliderect(rect) for spot in self.controls.spots.values())
        if words and seen and not taken:
            self.spot(Hotspot(("words", rect.center), rect, tip=words, focusable=False))

    def magnified(self, width: float = 0, height: float = 0) -> "MagnifiedFrame":
        """This frame enlarged by the text size, or by less if something this large must fit."""
        fits = min(self.bounds.w / (width + _MARGIN), self.bounds.h / (height + _MARGIN))
        return MagnifiedFrame(self, max(1, min(self.growth, fits)))

    def centred(self, width: float, height: float) -> tuple["MagnifiedFrame", FRect]:
        """A magnified frame for a panel of this size, and the panel's place in its middle."""
        magnified = self.magnified(width, height)
        return magnified, around(magnified.bounds.center, width, height)


class MagnifiedFrame(Frame):
    """A frame with larger units, for what may take more room as text grows. It takes no drops."""

    def __init__(self, frame: Frame, zoom: float) -> None:
        super().__init__(frame.dirty_rects, frame.controls)
        self.zoom, self.scale = zoom, frame.scale * zoom
        self.bounds, self.page = self.seen(frame.bounds), self.seen(frame.page)

    def seen(self, rect: FRect) -> FRect:
        """A place on the frame, in these larger units."""
        return _scaled(rect, 1 / self.zoom)

    def spot(self, spot: Hotspot) -> bool:
        return super().spot(replace(spot, rect=_scaled(spot.rect, self.zoom)))

    @property
    def pointer(self) -> Vector2:
        return self.controls.pointer / self.zoom
