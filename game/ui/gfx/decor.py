"""The poster style's recurring ornaments: panels, sunbursts, glows, ribbons, tags and arrows."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Vector2

from game.ui.gfx import shapes
from game.ui.gfx.canvas import Align, Canvas, Point, Sprite, around
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.raster import paint
from game.ui.gfx.theme import EDGE, INK, PANEL, SHADOW, YELLOW, faded, ink_on, lighter, shade

_SLOW_AS_SVG = 400 * 400


def _drop_shadow(canvas: Canvas, rect: FRect, radius: float) -> None:
    """Only the part that shows below the rect."""
    height = min(rect.h, 2 * radius + 4)
    canvas.box(FRect(rect.x, rect.bottom + 4 - height, rect.w, height), SHADOW, radius)


def panel(canvas: Canvas, rect: FRect, edge: str = EDGE, fill: str = PANEL) -> None:
    _drop_shadow(canvas, rect, 14)
    canvas.box(rect, fill, 14, INK, 3)
    canvas.box(rect.inflate(-5, -5), None, 11.5, edge, 1.5 if edge == EDGE else 2.5)


def plate(canvas: Canvas, rect: FRect, fill: str, radius: float = 12) -> None:
    """A bright surface with an ink outline and a hard shadow."""
    _drop_shadow(canvas, rect, radius)
    canvas.box(rect, fill, radius, INK, 3)


def glow(canvas: Canvas, rect: FRect, radius: float = 10, colour: str = YELLOW) -> None:
    for reach, opacity in ((9, 0.14), (6, 0.3), (3, 1.0)):
        ring = rect.inflate(2 * reach, 2 * reach)
        canvas.box(ring, None, radius + reach, faded(colour, opacity), 3)


def dashed(canvas: Canvas, rect: FRect, colour: str, radius: float = 8, width: float = 2) -> None:
    path = _dashes(round(rect.w - width), round(rect.h - width), radius)
    stroke = f'fill="none" {paint("stroke", colour)} stroke-width="{width}"'
    canvas.svg(f'<path transform="translate({width / 2} {width / 2})" d="{path}" {stroke}/>', rect)


@lru_cache(maxsize=128)
def _dashes(width: int, height: int, radius: float) -> str:
    # Laid out here, because SDL's own dashes join up across a shape at some sizes.
    radius = min(radius, width / 2, height / 2)
    across, down, bend = width - 2 * radius, height - 2 * radius, math.pi / 2 * radius
    hubs = [(across, 0), (across, down), (0, down), (0, 0)]

    def point(distance: float) -> Vector2:
        for quarter, side in enumerate((across, down, across, down)):
            if distance <= side + bend or quarter == 3:
                break
            distance -= side + bend
        turn = 90 * max(0, distance - side) / bend if bend else 0
        rim = Vector2(min(0, distance - side), -radius).rotate(90 * quarter + turn)
        return rim + hubs[quarter] + (radius, radius)

    length = 2 * (across + down) + 4 * bend
    step = length / max(1, round(length / 12))
    dashes = (
        [point((n + part) * step) for part in (0, 0.25, 0.5)] for n in range(round(length / step))
    )
    return "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in dash) for dash in dashes)


def hazard(canvas: Canvas, rect: FRect, width: float = 5, radius: float = 10) -> None:
    """A border of yellow and black warning tape."""
    size = (round(rect.w), round(rect.h))

    def draw(sheet: Canvas) -> None:
        slant = size[1]
        stripes = "".join(f"M{x} 0h10l-{slant} {slant}h-10z" for x in range(0, sum(size), 20))
        sheet.fill(sheet.bounds, INK)
        sheet.svg(f'<path d="{stripes}" fill="{YELLOW}"/>', sheet.bounds)
        sheet.keep_inside(sheet.bounds, radius + width / 2)
        sheet.erase(sheet.bounds.inflate(-2 * width, -2 * width), max(0, radius - width / 2))

    canvas.put_border(Sprite(("hazard", width, radius), size, draw), rect.center, radius + width)


def ray_corners(centre: Point, reach: float, rays: int) -> list[list[Vector2]]:
    hub, step = Vector2(centre), 360 / rays
    edges = [hub + Vector2(reach, 0).rotate(step * half / 2 + 4) for half in range(2 * rays)]
    return [[hub, edges[2 * ray], edges[2 * ray + 1]] for ray in range(rays)]


def sunburst(canvas: Canvas, rect: FRect, colour: str, ray: str = "", rays: int = 12) -> None:
    canvas.fill(rect, colour)
    ray = ray or lighter(colour, 0.25)
    if rect.w * rect.h < _SLOW_AS_SVG:
        canvas.svg(_white_rays(rect.w, rect.h, rays), rect, ray)
        return
    with canvas.clipped(rect):
        for corners in ray_corners(rect.center, rect.w + rect.h, rays):
            points = [corner * canvas.scale for corner in corners]
            pygame.draw.polygon(canvas.surface, ray, points)
            pygame.draw.aalines(canvas.surface, ray, True, points)


@lru_cache(maxsize=64)
def _white_rays(width: float, height: float, rays: int) -> str:
    corners = ray_corners((width / 2, height / 2), width + height, rays)
    path = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in each) + "Z" for each in corners)
    return f'<path d="{path}" fill="#fff"/>'


def halftone(canvas: Canvas, rect: FRect, colour: str, pitch: float = 6) -> None:
    """Dots that grow toward the rect's lower edge. One strip of them is drawn, and repeated."""
    step, rows = max(2, round(pitch * canvas.scale)) / canvas.scale, max(1, int(rect.h / pitch * 2))
    dots = "".join(
        f'<circle cx="{x}" cy="{(row + 1) * pitch / 2}" r="{pitch * 0.28 * (row + 1) / rows:.2f}"/>'
        for row in range(rows)
        for x in ((step / 2,) if row % 2 else (0, step))
    )
    strip, left = f"<g {paint('fill', colour)}>{dots}</g>", canvas.pixels(rect).x / canvas.scale
    with canvas.clipped(rect):
        for number in range(math.ceil(rect.w / step)):
            canvas.svg(strip, FRect(left + number * step, rect.y, step, rect.h))


def tag(
    canvas: Canvas,
    label: str,
    at: Point,
    colour: str,
    align: Align = "centre",
    size: float = 13,
    icon: str = "",
    ink: str = "",
) -> FRect:
    """A word or two on a small rounded label."""
    style = bold(size, ink or ink_on(colour))
    room = size + 4 if icon else 0
    rect = around(at, canvas.measure(label, style) + size + room, size + 8)
    rect.x += {"left": rect.w / 2, "centre": 0, "right": -rect.w / 2}[align]
    canvas.box(rect.inflate(3, 3), colour, size / 2 + 1, INK, 1.5)
    canvas.tags.append(rect.inflate(3, 3))
    if icon:
        canvas.icon(icon, (rect.x + size - 1, rect.centery), size + 1, style.colour)
    canvas.text(label, (rect.centerx + room / 2, rect.centery), style, "centre")
    return rect


def ribbon(label: str, width: float, colour: str = YELLOW, size: float = 28) -> Sprite:
    height = size + 20

    def draw(canvas: Canvas) -> None:
        band = FRect(26, 2, width - 52, height)
        for tip, root in ((3, 46), (width - 3, width - 46)):
            notch = tip + math.copysign(14, root - tip)
            top, bottom = band.y + 12, band.bottom + 9
            tail = [(tip, top), (root, top), (root, bottom), (tip, bottom)]
            canvas.polygon([*tail, (notch, (top + bottom) / 2)], shade(colour))
        canvas.box(band, colour, 4, INK, 3)
        canvas.box(FRect(band.x + 9, band.y + 6, 38, 3), lighter(colour, 0.6), 2)
        canvas.text(label, band.center, slab(size, ink_on(colour)), "centre", band.w - 24)

    return Sprite(("ribbon", label, colour), (width, height + 15), draw)


def starburst(label: str, colour: str = YELLOW, size: float = 26) -> Sprite:
    """A comic-book bang with a word on it."""

    def draw(canvas: Canvas) -> None:
        hub = Vector2(canvas.bounds.center)
        spikes = [Vector2(1 if n % 2 else 0.74, 0).rotate(n * 360 / 28) for n in range(28)]
        canvas.polygon([hub + (spike.x * 96, spike.y * 62) for spike in spikes], colour, INK, 4)
        canvas.text(label, hub, slab(size, ink_on(colour)), "centre", 136)

    return Sprite(("starburst", label, colour, size), (200, 132), draw)


def arc(start: Point, end: Point, bend: float, share: float) -> Vector2:
    """A point on the way between two others, bowed to the left of travel by `bend` units."""
    line = Vector2(end) - start
    side = line.normalize().rotate(-90) if line else Vector2()
    return Vector2(start) + line * share + side * bend * 4 * share * (1 - share)


def arc_points(start: Point, end: Point, bend: float) -> list[Vector2]:
    return [arc(start, end, bend, step / 24) for step in range(25)]


def arrow(canvas: Canvas, points: Sequence[Point], colour: str = YELLOW, width: float = 6) -> None:
    """A line through the points, with a head at the last."""
    for body, rect in _arrow_shapes(tuple((x, y) for x, y in points), colour, width, canvas.scale):
        canvas.svg(body, rect)


@lru_cache(maxsize=64)
def _arrow_shapes(
    points: tuple[Point, ...], colour: str, width: float, scale: float
) -> list[shapes.Shape]:
    tip, length = Vector2(points[-1]), 2.2 * width + 8
    shaft = [point for point in points if tip.distance_to(point) > length]
    if not shaft:
        return []
    back = (Vector2(shaft[-1]) - tip).normalize() * length
    shaft.append(tip + back * 0.9)
    head = [tip, tip + back.rotate(30) * 1.15, tip + back.rotate(-30) * 1.15]
    # In short lengths, since a shape costs as much to draw as the rect around it.
    lengths = [shaft[start : start + 5] for start in range(0, len(shaft) - 1, 4)]
    return [
        *(shapes.stroke(part, INK, width + 5, scale) for part in lengths),
        shapes.polygon(head, colour, INK, 3, scale),
        *(shapes.stroke(part, colour, width, scale) for part in lengths),
    ]


def row(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    """The rect cut into equal columns."""
    width = (rect.w - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x + n * (width + gap), rect.y, width, rect.h) for n in range(count)]


def column(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x, rect.y + n * (height + gap), rect.w, height) for n in range(count)]


def meter(canvas: Canvas, rect: FRect, share: float, colour: str, edge: str) -> None:
    """A rounded bar, filled to `share` of its length."""
    canvas.box(rect, INK, rect.h / 2, edge, 1)
    if share > 0:
        canvas.box(FRect(rect.topleft, (max(rect.h, rect.w * share), rect.h)), colour, rect.h / 2)
