"""Finished surfaces, kept until they fall out of use or take more memory than their budget."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_BUDGET_SCREENS = 8
_LEAST_PIXELS = 1920 * 1080
_LAST_SWEEP = object()
"""The key of a marker, which every surface passes when it is used."""


def return_freed_memory() -> None:
    """glibc keeps the holes that large pictures leave in its heap, unless it is asked not to."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


class SurfaceCache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = self._dropped = 0
        self._budget = _BUDGET_SCREENS * _LEAST_PIXELS

    def clear(self) -> None:
        self._surfaces.clear()
        self._pixels = 0

    def reset(self, screen: tuple[int, int]) -> None:
        self.clear()
        self._budget = _BUDGET_SCREENS * max(screen[0] * screen[1], _LEAST_PIXELS)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._pixels += surface.width * surface.height
        while self._pixels > self._budget:
            self._drop_oldest()
        return surface

    def sweep(self) -> None:
        """Drop what has not been used since the last sweep."""
        while _LAST_SWEEP in self._surfaces:
            self._drop_oldest()
        self._surfaces[_LAST_SWEEP] = Surface((0, 0))

    def _drop_oldest(self) -> None:
        _, oldest = self._surfaces.popitem(last=False)
        self._pixels -= oldest.width * oldest.height
        self._dropped += oldest.width * oldest.height
        if self._dropped >= _LEAST_PIXELS:
            self._dropped = 0
            return_freed_memory()


SURFACES = SurfaceCache()
