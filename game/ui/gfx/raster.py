"""Smooth-edged surfaces, in pixels. SDL's SVG loader does the anti-aliasing."""

from functools import cache
from io import BytesIO
from itertools import product

import pygame
from pygame import Surface

from game.ui.gfx.assets import ART

Size = tuple[int, int]


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def paint(kind: str, colour: str | None) -> str:
    """An SVG `fill` or `stroke` attribute for one of our colours."""
    if colour is None:
        return f'{kind}="none"'
    return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


def from_svg(body: str, size: Size, scale: float = 1) -> Surface:
    svg = (
        f'<svg width="{size[0]}" height="{size[1]}"><g transform="scale({scale})" '
        f'stroke-linejoin="round" stroke-linecap="round">{body}</g></svg>'
    )
    return pygame.image.load(BytesIO(svg.encode()), "shape.svg").convert_alpha()


@cache
def _source(name: str) -> bytes:
    return (ART / f"{name}.svg").read_bytes()


def picture(name: str, size: Size) -> Surface:
    """`art/<name>.svg`, as large as fits in `size`."""
    return pygame.image.load_sized_svg(BytesIO(_source(name)), size).convert_alpha()


def tinted(surface: Surface, colour: str) -> Surface:
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def rounded(
    size: Size, radius: float, fill: str | None, outline: str | None, width: float
) -> Surface:
    """Only one corner is rasterised; the rest is mirrored and stretched, which is far faster."""
    radius = min(radius, size[0] / 2, size[1] / 2)
    corner = int(max(radius, width)) + 2
    small = (min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1))
    inset = width / 2 if outline else 0
    body = (
        f'<rect x="{inset}" y="{inset}" width="{small[0] - 2 * inset}" '
        f'height="{small[1] - 2 * inset}" rx="{max(0, radius - inset)}" '
        f'{paint("fill", fill)} {paint("stroke", outline)} stroke-width="{width}"/>'
    )
    corners = _mirrored(from_svg(body, ((small[0] + 1) // 2, (small[1] + 1) // 2)), small)
    return _stretched(_stretched(corners, size[0], corner, 0), size[1], corner, 1)


def _mirrored(quarter: Surface, size: Size) -> Surface:
    whole = blank(size)
    for right, lower in product((False, True), repeat=2):
        place = (right * (size[0] - quarter.width), lower * (size[1] - quarter.height))
        whole.blit(pygame.transform.flip(quarter, right, lower), place, None, pygame.BLEND_RGBA_MAX)
    return whole


def _stretched(source: Surface, length: int, corner: int, axis: int) -> Surface:
    if source.size[axis] == length:
        return source
    breadth = source.size[1 - axis]

    def pair(along: int, across: int) -> Size:
        return (across, along) if axis else (along, across)

    middle = source.subsurface(pair(corner, 0), pair(1, breadth))
    result = pygame.transform.scale(middle, pair(length, breadth))
    for start, end in ((0, 0), (corner + 1, length - corner)):
        result.fill((0, 0, 0, 0), (pair(end, 0), pair(corner, breadth)))
        area = (pair(start, 0), pair(corner, breadth))
        result.blit(source, pair(end, 0), area, special_flags=pygame.BLEND_RGBA_MAX)
    return result


def scaled(surface: Surface, zoom: tuple[float, float]) -> Surface:
    size = (max(1, round(surface.width * zoom[0])), max(1, round(surface.height * zoom[1])))
    return pygame.transform.smoothscale(surface, size)


def turned(surface: Surface, angle: float, zoom: float = 1) -> Surface:
    """Rotated clockwise. The clear margin lets the edges come out smooth."""
    padded = blank((surface.width + 4, surface.height + 4))
    padded.fill((23, 25, 31, 0))
    padded.blit(surface, (2, 2))
    return pygame.transform.rotozoom(padded, -angle, zoom)
