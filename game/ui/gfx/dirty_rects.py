"""Getting pictures onto a surface: at once, or through a layer that repaints only what changed."""

from collections.abc import Iterable
from itertools import zip_longest

from pygame import Rect, Surface

from game.ui.gfx import raster

Area = tuple[int, int, int, int]
Stamp = tuple[Surface | str, Area, Area | None]
"""A picture that never changes or a colour, where it goes, and which part of the picture."""


def _press(surface: Surface, stamp: Stamp) -> None:
    look, area, part = stamp
    if not isinstance(look, str):
        surface.blit(look, area, part)
    elif len(look) == 7:
        # `fill` moves a rect that begins off the top or left edge, where a blit would cut it.
        surface.fill(look, surface.get_clip().clip(area))
    else:
        seen = surface.get_clip().clip(area)
        veil = raster.blank(seen.size)
        veil.fill(look)
        surface.blit(veil, seen)


def _differences(old: list[Stamp], new: list[Stamp]) -> set[Stamp]:
    """Those that came, went or changed places in the order."""
    changed = set(old) ^ set(new)
    stayed = [[stamp for stamp in stamps if stamp not in changed] for stamps in (old, new)]
    if stayed[0] != stayed[1]:
        for pair in zip_longest(*stayed):
            if pair[0] != pair[1]:
                changed.update(filter(None, pair))
    return changed


def _merged(areas: Iterable[Area]) -> list[Rect]:
    """Rects that cover the areas, and do not overlap."""
    rects: list[Rect] = []
    for rect in map(Rect, areas):
        while (touched := rect.collidelist(rects)) >= 0:
            rect.union_ip(rects.pop(touched))
        rects.append(rect)
    return rects


class Layer:
    """A picture that is kept between frames. Most of a table is the same in the next one."""

    def __init__(self, like: Surface) -> None:
        self._surface = Surface(like.size, 0, like)
        self._stamps: list[Stamp] = []

    def showing(self, stamps: list[Stamp]) -> Surface:
        """The very pixels that the stamps would leave on a black surface."""
        if stamps != self._stamps:
            areas = [area for _, area, _ in stamps]
            for rect in _merged(area for _, area, _ in _differences(self._stamps, stamps)):
                self._surface.set_clip(rect)
                self._surface.fill("black")
                for index in rect.collidelistall(areas):
                    _press(self._surface, stamps[index])
            self._stamps = stamps
        return self._surface


class DirtyRects:
    """With a layer, it collects stamps until `flush`; from then on they go straight on."""

    def __init__(self, surface: Surface, layer: Layer | None = None) -> None:
        self.size = surface.size
        self._surface, self._layer = surface, layer
        self._stamps: list[Stamp] = []
        self._clip: Rect | None = None

    @property
    def clip(self) -> Rect:
        return self._surface.get_clip()

    @clip.setter
    def clip(self, rect: Rect) -> None:
        self._surface.set_clip(rect)
        self._clip = None if rect == self._surface.get_rect() else rect

    def blit(self, image: Surface, x: int, y: int, part: Area | None = None) -> None:
        if self._layer is None:
            self._surface.blit(image, (x, y), part)
        elif part is None and self._clip is None:
            self._stamps.append((image, (x, y, image.width, image.height), None))
        else:
            left, top, width, height = part or image.get_rect()
            if seen := self.clip.clip(x, y, width, height):
                part = (left + seen.x - x, top + seen.y - y, seen.w, seen.h)
                self._stamps.append((image, (seen.x, seen.y, seen.w, seen.h), part))

    def fill(self, colour: str, area: Rect) -> None:
        if seen := self.clip.clip(area):
            stamp = (colour, (seen.x, seen.y, seen.w, seen.h), None)
            if self._layer is None:
                _press(self._surface, stamp)
            else:
                self._stamps.append(stamp)

    def flush(self) -> Surface:
        """The surface, with all that has been drawn so far on it."""
        if self._layer is not None and self._stamps:
            clip = self.clip
            self._surface.set_clip(None)
            self._surface.blit(self._layer.showing(self._stamps), (0, 0))
            self._surface.set_clip(clip)
        self._layer = None
        return self._surface
