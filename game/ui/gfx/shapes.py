"""Polygons and lines as SVG, each with the rect whose corner is its origin."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui.gfx.raster import paint

Shape = tuple[str, FRect]
_Points = Sequence[tuple[float, float] | Vector2]


def polygon(
    points: _Points, fill: str | None, outline: str | None, width: float, grid: float = 0
) -> Shape:
    return _path(
        "polygon", points, f"{paint('fill', fill)} {paint('stroke', outline)}", width, grid
    )


def stroke(points: _Points, colour: str, width: float, grid: float = 0) -> Shape:
    return _path("polyline", points, f'fill="none" {paint("stroke", colour)}', width, grid)


def _path(tag: str, points: _Points, look: str, width: float, grid: float) -> Shape:
    """Shapes that must meet exactly begin on a `grid` of that many pixels to the unit."""
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    rect = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    rect.inflate_ip(width + 2, width + 2)
    if grid:
        rect.topleft = (round(rect.x * grid) / grid, round(rect.y * grid) / grid)
    corners = " ".join(f"{x - rect.x:.1f},{y - rect.y:.1f}" for x, y in points)
    return f'<{tag} points="{corners}" {look} stroke-width="{width}"/>', rect
