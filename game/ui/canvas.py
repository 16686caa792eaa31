"""Drawing in layout units. A 1280×720 window has one pixel to the unit; others scale."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui import raster
from game.ui.cache import SURFACES
from game.ui.fonts import Span, Style, advance, plain, render
from game.ui.theme import INK
from game.ui.typeset import Line, measured, width_of, wrapped

LAYOUT = (1280, 720)
Point = tuple[float, float] | Vector2
Align = Literal["left", "centre", "right"]
Text = str | Sequence[Span]
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_BODY = plain(16)
_WORTH_SPLITTING = 40
_DENSE, _POSTER = 1.5, 400
"""From this scale or width up, turning blurs a sprite too little to need a larger painting."""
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
    rect = FRect(0, 0, width, width if height is None else height)
    rect.center = (centre[0], centre[1])
    return rect


def _line(text: Text, style: Style) -> Line:
    return (Span(text, style),) if isinstance(text, str) else tuple(text)


def _resized(line: Line, by: float) -> Line:
    return tuple(Span(text, style._replace(size=style.size * by)) for text, style in line)


def _words_in(*lines: Line) -> list[str]:
    return [word for line in lines for word in "".join(span.text for span in line).split()]


class Canvas:
    growth = 1.0
    """The text size. Text that is told its room grows by up to this much, if the room allows."""

    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        self.bounds = FRect(0, 0, surface.width / scale, surface.height / scale)
        self._written: list[FRect] = []

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        size = (max(1, round(rect.w * scale)), max(1, round(rect.h * scale)))
        return Rect((round(rect.x * scale), round(rect.y * scale)), size)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(rect)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    # Shapes

    def fill(self, rect: FRect, colour: str) -> None:
        area = self.pixels(rect)
        if len(colour) == 7:
            self.surface.fill(colour, area.clip(self.surface.get_rect()))
        else:
            veil = raster.blank(area.size)
            veil.fill(colour)
            self.surface.blit(veil, area)

    def box(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = 10,
        outline: str | None = None,
        width: float = 2,
    ) -> None:
        area = self.pixels(rect)
        look = (area.size, radius * self.scale, fill, outline, max(1, round(width * self.scale)))
        image = SURFACES.get(look, lambda: raster.rounded(*look))
        if fill is None:
            self._blit_rim(image, area, max(radius, width))
        else:
            self.surface.blit(image, area)

    def _blit_rim(self, image: Surface, area: Rect, depth: float) -> None:
        """Skips the clear middle of a large image."""
        rim = int(depth * self.scale) + 2
        inside = area.inflate(-2 * rim, -2 * rim)
        if min(inside.size) < _WORTH_SPLITTING:
            self.surface.blit(image, area)
            return
        for strip in (
            (0, 0, area.w, rim),
            (0, area.h - rim, area.w, rim),
            (0, rim, rim, inside.h),
            (area.w - rim, rim, rim, inside.h),
        ):
            self.surface.blit(image, (area.x + strip[0], area.y + strip[1]), strip)

    def put_border(self, sprite: Sprite, at: Point, rim: float) -> None:
        """A sprite that is clear but for this much of its edge."""
        image = self.image_of(sprite, sprite.size[0])
        area = image.get_rect(center=Vector2(at) * self.scale)
        self._blit_rim(image, area, rim)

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

    def svg(self, body: str, rect: FRect) -> None:
        """SVG elements whose origin is the rect's corner. Cached, so keep them still."""
        area = self.pixels(rect)
        look = (body, area.size, self.scale)
        self.surface.blit(SURFACES.get(look, lambda: raster.from_svg(*look)), area)

    def polygon(
        self, points: Sequence[Point], fill: str | None, outline: str | None = INK, width: float = 3
    ) -> None:
        self._path(points, "polygon", raster.paint("fill", fill), outline, width)

    def stroke(self, points: Sequence[Point], colour: str, width: float = 3) -> None:
        self._path(points, "polyline", 'fill="none"', colour, width)

    def _path(
        self, points: Sequence[Point], tag: str, fill: str, outline: str | None, width: float
    ) -> None:
        xs, ys = [point[0] for point in points], [point[1] for point in points]
        rect = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        rect.inflate_ip(width + 2, width + 2)
        corners = " ".join(
            f"{x - rect.x:.1f},{y - rect.y:.1f}" for x, y in zip(xs, ys, strict=True)
        )
        stroke = f'{raster.paint("stroke", outline)} stroke-width="{width}"'
        self.svg(f'<{tag} points="{corners}" {fill} {stroke}/>', rect)

    # Pictures

    def art(self, name: str, rect: FRect, on_floor: bool = False) -> None:
        """`art/<name>.svg`, fitted and centred, or standing on the rect's lower edge."""
        area = self.pixels(rect)
        image = SURFACES.get((name, area.size), lambda: raster.picture(name, area.size))
        place = image.get_rect(center=area.center)
        if on_floor:
            place.bottom = area.bottom
        self.surface.blit(image, place)

    def icon(self, name: str, at: Point, size: float, colour: str) -> None:
        area = self.pixels(around(at, size))
        image = SURFACES.get(
            (name, area.size, colour),
            lambda: raster.tinted(raster.picture(f"icons/{name}", area.size), colour),
        )
        self.surface.blit(image, area)

    def image_of(self, sprite: Sprite, width: float) -> Surface:
        across = max(1, round(width * self.scale))
        scale = across / sprite.size[0]

        def paint() -> Surface:
            surface = raster.blank((across, max(1, round(sprite.size[1] * scale))))
            sprite.paint(Canvas(surface, scale))
            return surface

        return SURFACES.get((sprite.key, sprite.size, across), paint)

    def put(self, sprite: Sprite, at: Point, width: float = 0, angle: float = 0) -> None:
        """A sprite at rest, centred on a point, at its own width unless one is given."""
        width = width or sprite.size[0]
        angle = round(angle * 2) / 2
        if not angle:
            self._centre(self.image_of(sprite, width), at)
            return

        def turn() -> Surface:
            if self.scale >= _DENSE or width >= _POSTER:
                return raster.turned(self.image_of(sprite, width), angle)
            large = raster.turned(self.image_of(sprite, 2 * width), angle)
            return pygame.transform.smoothscale_by(large, 0.5)

        key = (sprite.key, sprite.size, round(width * self.scale), angle)
        self._centre(SURFACES.get(key, turn), at)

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
        # Kept at a few sizes only, each half again the last, and scaled down from there.
        painted = sprite.size[0] * 1.5 ** math.ceil(math.log(width / sprite.size[0], 1.5) - 1e-6)
        image = self._reduced(sprite, painted)
        zoom = width / painted
        size = (max(1, round(image.width * zoom * squeeze)), max(1, round(image.height * zoom)))
        image = pygame.transform.smoothscale(image, size)
        if abs(angle) > 0.2:
            image = raster.turned(image, angle)
        image.set_alpha(round(255 * min(1, opacity)))
        self._centre(image, at)

    def _reduced(self, sprite: Sprite, width: float) -> Surface:
        """Scaling a painting down is much faster than painting it again, if less crisp."""
        if width >= sprite.size[0]:
            return self.image_of(sprite, width)

        def reduce() -> Surface:
            whole = self.image_of(sprite, sprite.size[0])
            zoom = width / sprite.size[0]
            return pygame.transform.smoothscale(whole, [max(1, side * zoom) for side in whole.size])

        return SURFACES.get(("reduced", sprite.key, sprite.size, width * self.scale), reduce)

    def _centre(self, image: Surface, at: Point) -> None:
        x, y = at[0] * self.scale - image.width / 2, at[1] * self.scale - image.height / 2
        self.surface.blit(image, (round(x), round(y)))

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
        line, length, height = measured(line, round(width), self.scale)
        left = at[0] - length * _ALIGNMENT[align]
        x, y = round(left * self.scale), at[1] * self.scale
        for words, look in line:
            image, margin, middle = render(words, look, self.scale)
            self.surface.blit(image, (x - margin, round(y - middle)))
            x += advance(words, look, self.scale)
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
        grown = self.filling(text, (rect.w, rect.h - _PARAGRAPH_PADDING), style, leading)
        text, style = _resized(_line(text, style), grown.size / style.size), grown
        lines, step = self.lines(text, rect.w, style), style.size * leading
        top = rect.centery - len(lines) * step / 2 if middle else rect.y
        x = rect.x + rect.w * _ALIGNMENT[align]
        for number, line in enumerate(lines):
            self._draw_line(line, (x, top + (number + 0.5) * step), align)
        self._note_text(text, FRect(rect.x, top, rect.w, len(lines) * step), style.size)
        return len(lines) * step
