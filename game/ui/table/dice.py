"""A pair of ten-sided dice: solids that tumble, and stop with the roll facing the viewer."""

import math
from typing import NamedTuple

from pygame import Vector2, Vector3

from game.ui.gfx import raster
from game.ui.gfx.canvas import Canvas, Point, Sprite, around
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import INK, PAPER, RED, SHADOW, ink_on, mix
from game.ui.table.animator import span

_SIDES = 10
_SIZE = 100
_RADIUS = 42
_POLE = 1.12
# The only zigzag of the equator that leaves each kite flat.
_ZIGZAG = _POLE * (1 - math.cos(math.pi / 5)) / (1 + math.cos(math.pi / 5))
_LEAN = -20
"""Degrees off square, so that a die at rest shows the faces below its number."""
_LIGHT = Vector3(-0.35, -0.45, 0.82)


class _Die(NamedTuple):
    colour: str
    shade: str
    suffix: str
    side: int
    axis: tuple[float, float, float]
    stops_at: float


_TENS = _Die(PAPER, "#8f7d4f", "0", -1, (0.6, 1, 0.5), 0.86)
_UNITS = _Die(RED, "#6e160d", "", 1, (1, -0.5, -0.6), 1.0)


def _kite(face: int) -> list[Vector3]:
    """From its pole, round by way of its blunt corner."""
    equator = [
        Vector3(1, 0, _ZIGZAG if corner % 2 else -_ZIGZAG).rotate_z(36 * corner)
        for corner in (face - 1, face, face + 1)
    ]
    return [Vector3(0, 0, -_POLE if face % 2 else _POLE), *equator]


def _normal(kite: list[Vector3]) -> Vector3:
    normal = (kite[2] - kite[0]).cross(kite[3] - kite[1]).normalize()
    return normal if normal.dot(kite[0]) > 0 else -normal


def _at_rest() -> list[list[Vector3]]:
    """The faces, turned so that the first looks at the viewer with its pole at the top."""
    front = _kite(0)
    out, down = _normal(front), (front[2] - front[0]).normalize()
    out, down = (axis.rotate(_LEAN, down.cross(out)) for axis in (out, down))
    axes = (down.cross(out), down, out)
    return [
        [Vector3([corner.dot(axis) for axis in axes]) for corner in _kite(face)]
        for face in range(_SIDES)
    ]


_FACES = _at_rest()


def _numeral(label: str, colour: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        style = slab(22 if label[1:] else 29, colour)
        canvas.text(label + "." * (label in ("6", "9")), canvas.bounds.center, style, "centre")

    return Sprite(("numeral", label, colour), (48, 40), paint)


def _flat(point: Vector3) -> Vector2:
    return point.xy * _RADIUS + (_SIZE / 2, _SIZE / 2)


def _paint(canvas: Canvas, die: _Die, digit: int | None, spin: float) -> None:
    turned = [
        [corner.rotate(spin, die.axis).rotate_z(9 * die.side) for corner in kite] for kite in _FACES
    ]
    seen = [(face, kite, _normal(kite)) for face, kite in enumerate(turned) if _normal(kite).z > 0]
    shapes = ""
    for _, kite, normal in seen:
        points = " ".join("{:.1f},{:.1f}".format(*_flat(corner)) for corner in kite)
        fill = mix(die.shade, die.colour, span(normal.dot(_LIGHT), -0.5, 0.8))
        shapes += f'<polygon points="{points}" fill="{fill}" stroke="{INK}" stroke-width="3"/>'
    canvas.surface.blit(raster.from_svg(shapes, canvas.surface.size, canvas.scale), (0, 0))
    for face, kite, normal in seen:
        label = "?" if digit is None else f"{(digit + 3 * face) % _SIDES}{die.suffix}"
        upright = Vector2(0, -1).angle_to((kite[0] - kite[2]).xy)
        at, clarity = _flat(kite[0].lerp(kite[2], 0.66)), span(normal.z, 0.72, 0.88)
        canvas.put_moving(_numeral(label, ink_on(die.colour)), at, 48 * normal.z, upright, clarity)


def _draw_die(
    canvas: Canvas, die: _Die, digit: int | None, home: Vector2, size: float, thrown: float
) -> None:
    left = 1 - span(thrown, 0, die.stops_at)
    ground = home + (die.side * size * 0.7 * math.sin(math.pi * left) * left, 0)
    at = ground - (0, size * 2.4 * left**1.5 * abs(math.sin(3 * math.pi * left)))
    canvas.box(around(ground + (3, size * 0.4), size * 0.74, size * 0.24), SHADOW, size)
    spin = 1440 * left**1.7
    sprite = Sprite(("die", die, digit), (_SIZE, _SIZE), lambda on: _paint(on, die, digit, 0))
    if left in (0, 1):
        canvas.put(sprite, at, size)
        return
    area = canvas.pixels(around(at, size))
    sheet = Canvas(raster.blank(area.size), area.w / _SIZE)
    _paint(sheet, die, digit, spin)
    canvas.dirty_rects.blit(sheet.surface, area.x, area.y)


def draw_dice(canvas: Canvas, at: Point, size: float, roll: int | None, thrown: float = 1) -> None:
    """Tens and units of a roll from 0 to 99, or `None` for dice that wait to be thrown.

    `thrown` runs from 0 to 1, when both lie still.
    """
    digits = (None, None) if roll is None else divmod(roll, 10)
    for die, digit in zip((_TENS, _UNITS), digits, strict=True):
        _draw_die(canvas, die, digit, Vector2(at) + (die.side * size * 0.5, 0), size, thrown)
