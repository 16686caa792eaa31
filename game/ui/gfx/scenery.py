"""Backdrops. They have no outlines, so they recede behind the cards."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.gfx.cache import SURFACES
from game.ui.gfx.canvas import Canvas, Point, around
from game.ui.gfx.decor import ray_corners
from game.ui.gfx.theme import YELLOW, mix

NIGHT = "#2a2145"
_OPAQUE_DEPTH = 32
_DUSK = ("#33285a", "#5d3370", "#96406f", "#cf5672", "#f07f63")
_TITLE_RINGS = ("#4f2a5e", "#86366a", "#dc4f4c", "#f78b36", YELLOW)


def backdrop(canvas: Canvas, key: Hashable, paint: Callable[[Canvas], None]) -> None:
    """Cover the screen with a painting that is made once for each window size."""

    def make() -> Surface:
        surface = Surface(canvas.dirty_rects.size, 0, _OPAQUE_DEPTH)
        paint(Canvas(surface, canvas.scale))
        return surface

    canvas.dirty_rects.blit(SURFACES.get((key, canvas.dirty_rects.size), make), 0, 0)


def _polygon(canvas: Canvas, points: Sequence[Point], colour: str) -> None:
    pygame.draw.polygon(canvas.surface, colour, [Vector2(at) * canvas.scale for at in points])


def _circle(canvas: Canvas, at: Point, radius: float, colour: str) -> None:
    draw = pygame.draw.aacircle if radius * canvas.scale >= 2 else pygame.draw.circle
    draw(canvas.surface, colour, Vector2(at) * canvas.scale, radius * canvas.scale)


def rays(canvas: Canvas, centre: Point, strength: int = 9, count: int = 22) -> None:
    light = Canvas(Surface(canvas.surface.size, 0, _OPAQUE_DEPTH), canvas.scale)
    for corners in ray_corners(centre, 2 * (canvas.bounds.w + canvas.bounds.h), count):
        _polygon(light, corners, "#" + f"{strength:02x}" * 3)
    canvas.surface.blit(light.surface, (0, 0), special_flags=pygame.BLEND_RGB_ADD)


def dot_fade(canvas: Canvas, top: float, bottom: float, colour: str, pitch: float = 8) -> None:
    """Halftone dots that grow until they merge at `bottom`."""
    step = max(2, round(pitch * canvas.scale / 2)) * 2
    rows = max(1, round((bottom - top) * canvas.scale / step * 2))
    strip = Surface((step, rows * step // 2), pygame.SRCALPHA)
    for row in range(rows + 1):
        for x in (0, step) if row % 2 else (step / 2,):
            pygame.draw.circle(strip, colour, (x, row * step / 2), step * 0.56 * row / rows)
    y = round(bottom * canvas.scale) - strip.height
    canvas.surface.blits([(strip, (x, y)) for x in range(0, canvas.surface.width, step)])


def bands(canvas: Canvas, top: float, bottom: float, colours: Sequence[str]) -> None:
    """The first colour everywhere, fading through the rest on the way down."""
    canvas.surface.fill(colours[0])
    steps = len(colours) - 1
    edges = [top + (bottom - top) * step / steps for step in range(steps + 1)]
    for colour, (upper, lower) in zip(colours[1:], pairwise(edges), strict=True):
        dot_fade(canvas, upper + (lower - upper) * 0.25, lower, colour)
        canvas.fill(FRect(0, lower - 1, canvas.bounds.w, canvas.bounds.h), colour)


def skyline(
    canvas: Canvas, ground: float, height: float, colour: str, lit: bool, seed: int
) -> None:
    """Ruins that stand tall at the sides and leave the middle open."""
    rng, x, middle = Random(seed), -10.0, canvas.bounds.centerx
    while x < canvas.bounds.w:
        width = rng.uniform(26, 58)
        top = ground - height * rng.uniform(0.5, 1) * (0.35 + 0.65 * abs(x - middle) / middle)
        broken = rng.random() < 0.6
        roof = [(x + width * n / 4, top + broken * rng.uniform(0, 16)) for n in range(5)]
        _polygon(canvas, [(x, ground), *roof, (x + width, ground)], colour)
        if rng.random() < 0.3:
            canvas.fill(FRect(x + width / 3, top - 18, 2, 36), colour)
            canvas.fill(FRect(x + width / 3 - 5, top - 11, 12, 2), colour)
        for across in range(7, int(width) - 8, 11):
            for down in range(int(top) + 24, int(ground) - 12, 15):
                if rng.random() < 0.3:
                    glass = YELLOW if lit and rng.random() < 0.22 else mix(colour, NIGHT, 0.35)
                    canvas.surface.fill(glass, [n * canvas.scale for n in (x + across, down, 5, 7)])
        x += width + rng.uniform(-4, 9)


def _ground(canvas: Canvas, horizon: float) -> None:
    rng, bounds = Random(3), canvas.bounds
    ridge = [(x, horizon - rng.uniform(0, 9)) for x in range(0, int(bounds.w) + 60, 45)]
    _polygon(canvas, [*ridge, bounds.bottomright, bounds.bottomleft], NIGHT)
    dot_fade(canvas, horizon + 40, bounds.bottom, "#1f1934")


def sunset(canvas: Canvas, horizon: float) -> None:
    def paint(sheet: Canvas) -> None:
        sun = (sheet.bounds.centerx, horizon + 10)
        bands(sheet, horizon - 330, horizon - 70, _DUSK)
        rays(sheet, sun)
        _circle(sheet, sun, 232, "#ffb554")
        _circle(sheet, sun, 212, "#ffd873")
        skyline(sheet, horizon, 150, "#a8456d", False, 5)
        skyline(sheet, horizon, 112, "#5c2c5e", True, 8)
        _ground(sheet, horizon)

    backdrop(canvas, ("sunset", horizon), paint)


def blast(canvas: Canvas, centre: Point, horizon: float) -> None:
    """The title screen's sky."""

    def paint(sheet: Canvas) -> None:
        sheet.surface.fill("#272350")
        for radius, colour in zip((570, 440, 320, 230, 155), _TITLE_RINGS, strict=True):
            _circle(sheet, centre, radius, colour)
        rays(sheet, centre, 12)
        rng = Random(11)
        for _ in range(46):
            star = Vector2(rng.uniform(0, sheet.bounds.w), rng.uniform(0, horizon - 200))
            if star.distance_to(centre) > 470:
                size = rng.uniform(5, 11)
                tips = [Vector2(size / (1 + n % 2 * 2.4), 0).rotate(45 * n) for n in range(8)]
                sheet.polygon([star + tip for tip in tips], "#ffe9a8", None, 0)
        dot_fade(sheet, horizon - 200, horizon - 70, "#f07f63")
        sheet.fill(FRect(0, horizon - 71, sheet.bounds.w, 80), "#f07f63")
        skyline(sheet, horizon, 270, "#a8456d", False, 2)
        skyline(sheet, horizon, 205, "#552856", True, 4)
        _ground(sheet, horizon)

    backdrop(canvas, ("blast", horizon), paint)


def dusk(canvas: Canvas) -> None:
    """A quiet sky for screens that are mostly panels."""

    def paint(sheet: Canvas) -> None:
        bounds = sheet.bounds
        bands(sheet, bounds.h * 0.35, bounds.h * 0.8, _DUSK)
        rays(sheet, around(bounds.center, 0).move(0, bounds.h * 0.3).center, 7)
        # Above the lowest gap between panels, through which the streets would show as slivers.
        horizon = bounds.centery + 260
        skyline(sheet, horizon, 150, "#5c2c5e", True, 8)
        _ground(sheet, horizon)

    backdrop(canvas, "dusk", paint)
