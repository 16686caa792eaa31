"""Drawing in layout units. A 1280×720 window has one pixel to the unit; others scale."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.gfx import raster, shapes
from game.ui.gfx.cache import SURFACES
from game.ui.gfx.dirty_rects import DirtyRects
from game.ui.gfx.fonts import Span, Style, plain
from game.ui.gfx.theme import INK
from game.ui.gfx.typeset import Line, set_line, width_of, wrapped

LAYOUT = (1280, 720)
Point = tuple[float, float] | Vector2
Align = Literal["left", "centre", "right"]
Text = str | Sequence[Span]
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_BODY = plain(16)
_WORTH_SPLITTING = 40
_DENSE, _POSTER = 1.5, 400
"""From this scale or width up, turning blurs a sprite too little to need a larger painting."""
_UNNOTICED_STRETCH = 1.15
"""Of a sprite in motion."""
_PARAGRAPH_PADDING = 8
_LARGEST_LABEL, _LABEL_SLACK = 20, 3
"""A label's height is not known, so it grows only into the usual gap between two lines."""


class Sprite(NamedTuple):
    """A drawing that is painted once for each size at which it is shown."""

    key: Hashable
    """Everything that the painting depends on."""
    size: tuple[float, float]
    paint: Callable[["Canvas"], None]


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _whole(pixels: float) -> int:
    return round(pixels) if pixels > 1 else 1


@lru_cache(maxsize=1024)
def _box_look(
    w: float,
    h: float,
    radius: float,
    fill: str | None,
    outline: str | None,
    width: float,
    scale: float,
) -> tuple[raster.Size, float, str | None, str | None, int]:
    size = (_whole(w * scale), _whole(h * scale))
    return size, radius * scale, fill, outline, _whole(width * scale)


@lru_cache(maxsize=1024)
def _one_span(text: str, style: Style) -> Line:
    return (Span(text, style),)


def _line(text: Text, style: Style) -> Line:
    return _one_span(text, style) if isinstance(text, str) else tuple(text)


def _resized(line: Line, by: float) -> Line:
    return tuple(Span(text, style._replace(size=style.size * by)) for text, style in line)


def _words_in(*lines: Line) -> list[str]:
    return [word for line in lines for word in "".join(span.text for span in line).split()]


class Canvas:
    growth = 1.0
    """The text size. Text that is told its room grows by up to this much, if the room allows."""

    def __init__(self, surface: Surface | DirtyRects, scale: float) -> None:
        self.dirty_rects = surface if isinstance(surface, DirtyRects) else DirtyRects(surface)
        self.scale = scale
        self.bounds = FRect(0, 0, surface.size[0] / scale, surface.size[1] / scale)
        self.tags: list[FRect] = []
        """Where labels have been drawn, for what must not strike through them."""
        self._written: list[FRect] = []

    @property
    def surface(self) -> Surface:
        """For drawing in pixels. All that follows in this frame is painted anew each time."""
        return self.dirty_rects.flush()

    def pixels(self, rect: FRect) -> Rect:
        (x, y, w, h), scale = rect, self.scale
        return Rect(round(x * scale), round(y * scale), _whole(w * scale), _whole(h * scale))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.dirty_rects.clip
        self.dirty_rects.clip = before.clip(self.pixels(rect))
        try:
            yield
        finally:
            self.dirty_rects.clip = before

    # Shapes

    def fill(self, rect: FRect, colour: str) -> None:
        self.dirty_rects.fill(colour, self.pixels(rect))

    def box(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = 10,
        outline: str | None = None,
        width: float = 2,
    ) -> None:
        scale = self.scale
        look = _box_look(rect.w, rect.h, radius, fill, outline, width, scale)
        image = SURFACES.get(look, lambda: raster.rounded(*look))
        x, y = round(rect.x * scale), round(rect.y * scale)
        if fill is None:
            self._blit_rim(image, x, y, max(radius, width))
        else:
            self.dirty_rects.blit(image, x, y)

    def _blit_rim(self, image: Surface, x: int, y: int, depth: float) -> None:
        """Skips the clear middle of a large image."""
        rim, (width, height) = int(depth * self.scale) + 2, image.size
        if min(width, height) - 2 * rim < _WORTH_SPLITTING:
            self.dirty_rects.blit(image, x, y)
            return
        for strip in (
            (0, 0, width, rim),
            (0, height - rim, width, rim),
            (0, rim, rim, height - 2 * rim),
            (width - rim, rim, rim, height - 2 * rim),
        ):
            self.dirty_rects.blit(image, x + strip[0], y + strip[1], strip)

    def put_border(self, sprite: Sprite, at: Point, rim: float) -> None:
        """A sprite that is clear but for this much of its edge."""
        image = self.image_of(sprite, sprite.size[0])
        area = image.get_rect(center=Vector2(at) * self.scale)
        self._blit_rim(image, area.x, area.y, rim)

    def disc(
        self,
        at: Point,
        radius: float,
        fill: str | None,
        outline: str | None = None,
        width: float = 2,
    ) -> None:
        self.box(around(at, 2 * radius), fill, radius, outline, width)

    def ring(self, at: Point, radius: float, colour: str, width: float) -> None:
        """Not cached, so it may grow from frame to frame."""
        centre, thickness = Vector2(at) * self.scale, max(1, round(width * self.scale))
        pygame.draw.circle(self.surface, colour, centre, radius * self.scale, thickness)

    def svg(self, body: str, rect: FRect, tint: str = "") -> None:
        """SVG elements whose origin is the rect's corner. Cached, so keep them still.

        A white shape that is wanted in many colours is drawn once, and given each as a `tint`.
        """
        area = self.pixels(rect)
        look = (body, area.size, self.scale)
        image = SURFACES.get(look, lambda: raster.from_svg(*look))
        if tint:
            image = raster.tinted(image.copy(), tint)
        self.dirty_rects.blit(image, area.x, area.y)

    def polygon(
        self, points: Sequence[Point], fill: str | None, outline: str | None = INK, width: float = 3
    ) -> None:
        self.svg(*shapes.polygon(points, fill, outline, width))

    def stroke(self, points: Sequence[Point], colour: str, width: float = 3) -> None:
        self.svg(*shapes.stroke(points, colour, width))

    # Pictures

    def art(self, name: str, rect: FRect, on_floor: bool = False) -> None:
        """`art/<name>.svg`, fitted and centred, or standing on the rect's lower edge."""
        area = self.pixels(rect)
        image = SURFACES.get((name, area.size), lambda: raster.picture(name, area.size))
        place = image.get_rect(center=area.center)
        if on_floor:
            place.bottom = area.bottom
        self.dirty_rects.blit(image, place.x, place.y)

    def icon(self, name: str, at: Point, size: float, colour: str) -> None:
        scale, side = self.scale, _whole(size * self.scale)
        image = SURFACES.get(
            (name, side, colour),
            lambda: raster.tinted(raster.picture(f"icons/{name}", (side, side)), colour),
        )
        self.dirty_rects.blit(
            image, round((at[0] - size / 2) * scale), round((at[1] - size / 2) * scale)
        )

    def image_of(self, sprite: Sprite, width: float) -> Surface:
        across = _whole(width * self.scale)
        scale = across / sprite.size[0]

        def paint() -> Surface:
            surface = raster.blank((across, max(1, round(sprite.size[1] * scale))))
            sprite.paint(Canvas(surface, scale))
            return surface

        return SURFACES.get((sprite.key, sprite.size, across), paint)

    def put(self, sprite: Sprite, at: Point, width: float = 0, angle: float = 0) -> None:
        """A sprite at rest, centred on a point, at its own width unless one is given."""
        self._centre(self._posed(sprite, width or sprite.size[0], angle), at)

    def _posed(self, sprite: Sprite, width: float, angle: float) -> Surface:
        if not angle or not (angle := round(angle * 2) / 2):
            return self.image_of(sprite, width)
        across = _whole(width * self.scale)
        width = across / self.scale
        sharp = self.scale >= _DENSE or width >= _POSTER

        def turn() -> Surface:
            if sharp:
                return raster.turned(self.image_of(sprite, width), angle)
            large = raster.turned(self.image_of(sprite, 2 * width), angle)
            return pygame.transform.smoothscale_by(large, 0.5)

        return SURFACES.get((sprite.key, sprite.size, across, angle, sharp), turn)

    def put_zoomed(
        self, sprite: Sprite, at: Point, width: float, angle: float, zoom: float, opacity: float = 1
    ) -> None:
        """A sprite's picture at rest, swelling, shrinking or fading. It needs no new painting."""
        self._centre_scaled(self._posed(sprite, width, angle), at, (zoom, zoom), 0, opacity)

    def put_moving(
        self,
        sprite: Sprite,
        at: Point,
        width: float,
        angle: float = 0,
        opacity: float = 1,
        squeeze: float = 1,
    ) -> None:
        """A sprite whose size or angle changes each frame. `squeeze` narrows it, for a flip."""
        if width * self.scale < 2 or opacity <= 0:
            return
        # Kept at a few sizes only, each half again the last, and scaled from there.
        rung = math.ceil(math.log(width / sprite.size[0] / _UNNOTICED_STRETCH, 1.5))
        painted = sprite.size[0] * 1.5**rung
        zoom = width / painted
        image = self._reduced(sprite, painted)
        self._centre_scaled(image, at, (zoom * squeeze, zoom), angle, opacity)

    def _reduced(self, sprite: Sprite, width: float) -> Surface:
        """Scaling a painting down is much faster than painting it again, if less crisp."""
        if width >= sprite.size[0]:
            return self.image_of(sprite, width)

        def reduce() -> Surface:
            zoom = width / sprite.size[0]
            return raster.scaled(self.image_of(sprite, sprite.size[0]), (zoom, zoom))

        return SURFACES.get(("reduced", sprite.key, sprite.size, width * self.scale), reduce)

    def _centre_scaled(
        self, kept: Surface, at: Point, zoom: tuple[float, float], angle: float, opacity: float
    ) -> None:
        if opacity <= 0 or zoom[1] * kept.width < 2:
            return
        image = kept if zoom == (1, 1) and opacity >= 1 else raster.scaled(kept, zoom)
        if abs(angle) > 0.2:
            image = raster.turned(image, angle)
        if opacity < 1:
            image.set_alpha(round(255 * opacity))
        self._centre(image, at)

    def _centre(self, image: Surface, at: Point) -> None:
        x, y = at[0] * self.scale - image.width / 2, at[1] * self.scale - image.height / 2
        self.dirty_rects.blit(image, round(x), round(y))

    def keep_inside(self, rect: FRect, radius: float) -> None:
        """Within a sprite: erase all that lies outside this rounded rect."""
        stencil = raster.blank(self.surface.size)
        stencil.fill((255, 255, 255, 0))
        area = self.pixels(rect)
        shape = raster.rounded(area.size, radius * self.scale, "#ffffff", None, 1)
        stencil.blit(shape, area, special_flags=pygame.BLEND_RGBA_MAX)
        self.surface.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)

    def erase(self, rect: FRect, radius: float) -> None:
        """Within a sprite: cut this rounded rect out."""
        area = self.pixels(rect)
        hole = raster.rounded(area.size, radius * self.scale, "#000000", None, 1)
        self.surface.blit(hole, area, special_flags=pygame.BLEND_RGBA_SUB)

    # Text

    def measure(self, text: Text, style: Style = _BODY) -> float:
        return width_of(_line(text, style), self.scale)

    def text(
        self, text: Text, at: Point, style: Style = _BODY, align: Align = "left", width: float = 0
    ) -> FRect:
        """One line, with the middle of its capitals at `at`, made to fit `width` if given."""
        line = _line(text, style)
        if width and self.growth > 1:
            line = self._grown_label(line, at, align, width)
        rect = self._draw_line(line, at, align, width)
        self._note_text(line, rect, rect.h)
        return rect

    def _note_text(self, line: Line, rect: FRect, size: float) -> None:
        """These words have been drawn here, at this size."""
        self._written.append(rect)

    def _draw_line(self, line: Line, at: Point, align: Align, width: float = 0) -> FRect:
        pieces, length, height = set_line(line, round(width), self.scale)
        left = at[0] - length * _ALIGNMENT[align]
        x, y = round(left * self.scale), at[1] * self.scale
        for look, draw, across, middle in pieces:
            self.dirty_rects.blit(SURFACES.get(look, draw), x + across, round(y - middle))
        return FRect(left, at[1] - height / 2, length, height)

    def _grown_label(self, line: Line, at: Point, align: Align, width: float) -> Line:
        size = max((span.style.size for span in line), default=0)
        tallest = min(size + _LABEL_SLACK, _LARGEST_LABEL)
        room = FRect(at[0] - width * _ALIGNMENT[align], at[1] - tallest / 2, width, tallest)
        if room.inflate(-2, 0).collidelist(self._written) >= 0:
            return line
        return _resized(line, self.room_to_grow(line, width, tallest))

    def room_to_grow(self, line: Line, width: float, tallest: float) -> float:
        """How many times larger the text size makes a line that must stay within these limits."""
        size = max((span.style.size for span in line), default=0)
        for larger in range(int(min(size * self.growth, tallest)), int(size), -1):
            if width_of(_resized(line, larger / size), self.scale) <= width:
                return larger / size
        return 1

    def filling(self, text: Text, room: Point, style: Style, leading: float = 1.22) -> Style:
        """The style at the text size, or as near it as fits the room with no word cut in two."""
        line = _line(text, style)
        for size in range(int(style.size * self.growth), int(style.size), -1):
            lines = self.lines(_resized(line, size / style.size), room[0])
            if len(lines) * size * leading <= room[1] and _words_in(*lines) == _words_in(line):
                return style._replace(size=size)
        return style

    def lines(self, text: Text, width: float, style: Style = _BODY) -> Sequence[Line]:
        return wrapped(_line(text, style), round(width), self.scale)

    def paragraph(
        self,
        text: Text,
        rect: FRect,
        style: Style = _BODY,
        align: Align = "left",
        middle: bool = False,
        leading: float = 1.22,
    ) -> float:
        """Wrapped text from the rect's top, or around its middle. Returns its height."""
        text = _line(text, style)
        grown = self.filling(text, (rect.w, rect.h - _PARAGRAPH_PADDING), style, leading)
        if grown is not style:
            text, style = _resized(text, grown.size / style.size), grown
        lines, step = self.lines(text, rect.w, style), style.size * leading
        top = rect.centery - len(lines) * step / 2 if middle else rect.y
        x = rect.x + rect.w * _ALIGNMENT[align]
        for number, line in enumerate(lines):
            self._draw_line(line, (x, top + (number + 0.5) * step), align)
        self._note_text(text, FRect(rect.x, top, rect.w, len(lines) * step), style.size)
        return len(lines) * step
