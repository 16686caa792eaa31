"""What a scene draws on: a canvas that also takes note of what can be clicked and dragged."""

from collections.abc import Hashable
from typing import Any

from pygame import FRect, Surface

from game.ui.canvas import LAYOUT, Canvas, around
from game.ui.controls import Action, Controls, Spot, Target


def scale_for(size: tuple[int, int]) -> float:
    """The layout is at least 1280×720 units, and larger one way if the window's shape asks."""
    return max(0.1, min(size[0] / LAYOUT[0], size[1] / LAYOUT[1]))


class Frame(Canvas):
    def __init__(self, surface: Surface, controls: Controls) -> None:
        super().__init__(surface, scale_for(surface.size))
        self.controls = controls
        self.bounds.size = (max(self.bounds.w, LAYOUT[0]), max(self.bounds.h, LAYOUT[1]))
        self.page = around(self.bounds.center, *LAYOUT)
        """The middle 1280×720 units, for layouts that do not stretch."""

    def spot(self, spot: Spot) -> bool:
        """Name a place that answers the pointer. True while the pointer or focus is on it."""
        self.controls.spots[spot.key] = spot
        return self.controls.hovered == spot.key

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
