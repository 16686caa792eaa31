"""The pictures that a town is made of. Each is painted once for a size, and shared by all seats."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.gfx import scenery
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import sunburst
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import AQUA, DEEP_RED, INK, PINK, RED, WHITE, YELLOW, darker, mix, shade

Size = tuple[float, float]
CORNER = 9
_WHOLE_BODIED = ("robot-10", "robot-20", "robot-30", "robot-militia-30", "robot-militia-50")
_STEEL, _VAULT, _SCORCHED = "#b9c4cc", "#5d6c80", "#5d4048"


class Outlook(NamedTuple):
    sky: tuple[str, str, str]
    distance: str
    ground: str


OUTLOOKS = (
    Outlook(("#ee8668", "#f5a862", "#fccb7e"), "#e39a5e", "#dca869"),
    Outlook(("#4fa9d6", "#7fcbe0", "#c4ecdf"), "#7cc08a", "#cbb27c"),
    Outlook(("#56307a", "#9c4482", "#ef7f78"), "#7b3a74", "#c9b9a4"),
    Outlook(("#1d2257", "#33307c", "#5c3f9c"), "#2a2562", "#dcc79e"),
)
"""As a town nears the goal: desert, then fields, then a lit street, then a city's festive night."""


def horizon(height: float, streets: int) -> float:
    """Where the first street's buildings stand."""
    return round(height * (0.68 if streets == 1 else 0.34))


def landscape(size: Size, stage: int, streets: int) -> Sprite:
    def paint(canvas: Canvas) -> None:
        (width, height), look, line = size, OUTLOOKS[stage], horizon(size[1], streets)
        scenery.bands(canvas, 0, line * 0.85, look.sky)
        if stage < 2:
            sun = (width * 0.8, line * (0.95 - 0.65 * stage))
            canvas.disc(sun, line * (0.4 - 0.22 * stage), "#fff0b8")
            hills = f"M0 {line}V{line * 0.8}q{width / 6} {-line * 0.35} {width / 3} 0"
            hills += f"t{width / 3} {line * 0.08}t{width / 3} {-line * 0.05}V{line}z"
            canvas.svg(f'<path d="{hills}" fill="{look.distance}"/>', FRect(0, 0, width, line))
        else:
            _paint_stars(canvas, line)
            scenery.skyline(canvas, line, line * 0.7, look.distance, True, stage)
        _paint_ground(canvas, look.ground, line, streets, paved=stage >= 2)
        if stage == 3:
            _paint_lights(canvas, line * 0.3)
        if streets == 1:
            art, tall = (("cactus", 0.42), ("tree", 0.4), ("lamp", 0.62), ("lamp", 0.62))[stage]
            for share in ((0.95,), (0.3, 0.62, 0.95), (0.33, 0.96), (0.3, 0.63, 0.96))[stage]:
                place = FRect(width * share - 30, line + 2 - line * tall, 60, line * tall)
                canvas.art(f"nuked/town/{art}", place, on_floor=True)
            if stage == 0:
                canvas.art("nuked/town/tumbleweed", around((width * 0.68, height * 0.78), 20))
        _frame(canvas)

    return Sprite(("landscape", stage, streets), size, paint)


def _frame(canvas: Canvas) -> None:
    canvas.keep_inside(canvas.bounds, CORNER)
    canvas.box(canvas.bounds, None, CORNER, INK, 2)


def _paint_stars(canvas: Canvas, line: float) -> None:
    rng = Random(4)
    for _ in range(int(canvas.bounds.w / 22)):
        at = (rng.uniform(0, canvas.bounds.w), rng.uniform(3, line * 0.45))
        canvas.disc(at, rng.choice((1, 1.5)), "#ffe9a8")


def _paint_ground(canvas: Canvas, colour: str, line: float, streets: int, paved: bool) -> None:
    width, height = canvas.bounds.size
    canvas.fill(FRect(0, line, width, height - line + 1), colour)
    canvas.fill(FRect(0, line - 1, width, 2), INK)
    joint = darker(colour, 0.16)
    for course, y in enumerate(range(int(line) + 1, int(height), 14)):
        if paved:
            canvas.fill(FRect(0, y + 13, width, 1), joint)
        for x in range(course % 2 * 17, int(width), 34 if paved else 61):
            canvas.fill(FRect(x, y, 1, 13) if paved else FRect(x, y + 7, 9, 1.5), joint)
    if streets == 2:
        canvas.fill(FRect(0, height / 2, width, height * 0.34), darker(colour, 0.42))
        for kerb in (height / 2, height * 0.84):
            canvas.fill(FRect(0, kerb - 1, width, 2), INK)


def _paint_lights(canvas: Canvas, top: float) -> None:
    posts = [canvas.bounds.w * share for share in (0, 0.3, 0.63, 0.96, 1.25)]
    for left, right in pairwise(posts):
        count = max(4, int((right - left) / 15))
        shares = [n / count for n in range(count + 1)]
        wire = [(left + (right - left) * it, top * (1 + 2.4 * it * (1 - it))) for it in shares]
        canvas.stroke(wire, INK, 1.5)
        for number, (x, y) in enumerate(wire[1:-1]):
            canvas.disc((x, y + 3), 3.5, (YELLOW, PINK, AQUA, WHITE)[number % 4], INK, 1)


def crater(size: Size, words: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        (width, height), line = size, horizon(size[1], 1)
        sunburst(canvas, FRect(0, 0, width, line), RED, "#ee6a35", 14)
        scenery.skyline(canvas, line, line * 0.6, "#7a2f4f", False, 6)
        _paint_ground(canvas, _SCORCHED, line, 1, paved=False)
        middle, across = width * 0.43, min(width * 0.62, height * 1.75)
        hole = FRect(middle - across / 2, height * 0.3, across, height * 0.68)
        canvas.art("nuked/town/crater", hole, on_floor=True)
        foot = hole.bottom - across * 0.135
        canvas.art("nuked/town/crater-smoke", FRect(hole.x, 4, across, foot - 4), on_floor=True)
        sign = FRect(0, 0, height * 0.72, height * 0.66)
        sign.midbottom = (min(width - sign.w / 2 - 5, hole.right + sign.w * 0.45), height * 0.95)
        canvas.art("nuked/town/crater-sign", sign)
        at = (sign.centerx, sign.y + sign.h * 0.33)
        canvas.text(words, at, slab(round(height * 0.15), DEEP_RED), "centre", sign.w * 0.82)
        _frame(canvas)

    return Sprite(("crater", words), size, paint)


def dome(size: Size, floor: float) -> Sprite:
    """Seen from inside, so that it hides nothing of the town."""

    def paint(canvas: Canvas) -> None:
        width, height = size
        bend, left, right = min(width * 0.2, height * 0.8), 5, width - 5
        arch = f"M{left} {height}V{bend}Q{left} 6 {left + bend * 1.3} 6H{right - bend * 1.3}"
        arch += f"Q{right} 6 {right} {bend}V{height}"
        ribs = "".join(
            f"M{width * (0.5 + it * 0.1)} 6Q{width * (0.5 + it * 0.8)} 12 "
            f"{width * (0.5 + it * 0.85)} {height}"
            for it in (-0.45, -0.3, -0.15, 0, 0.15, 0.3, 0.45)
        )
        ribs += f"M{left} {bend}Q{width / 2} {bend * 0.35} {right} {bend}"
        inside = f'<path d="{arch}z" fill="{_VAULT}"/>'
        inside += f'<path d="{ribs}" fill="none" stroke="{darker(_VAULT)}" stroke-width="1.5"/>'
        canvas.svg(inside, FRect(0, 0, width, floor))
        _paint_ground(canvas, "#a3a6a4", floor, 1, paved=True)
        rim = "".join(
            f'<path d="{arch}" fill="none" stroke="{colour}" stroke-width="{thick}"/>'
            for colour, thick in ((INK, 12), (_STEEL, 7))
        )
        canvas.svg(rim, canvas.bounds)
        for x in range(int(left + bend * 1.2), int(right - bend * 1.1), 22):
            canvas.disc((x, 6), 1.5, INK)
        for x in (0, round(width) - 11):
            post = FRect(x, height * 0.62, 11, height * 0.38)
            canvas.box(post, YELLOW, 2, INK, 2)
            for y in range(int(post.y) + 5, int(height), 12):
                canvas.polygon(
                    [(x, y + 5), (x + 11, y), (x + 11, y + 5), (x, y + 10)], INK, None, 0
                )
        canvas.keep_inside(canvas.bounds, CORNER)

    return Sprite(("dome", floor), size, paint)


def building(card: str, width: float, height: float) -> Sprite:
    def paint(canvas: Canvas) -> None:
        canvas.art(f"nuked/town/{card}", canvas.bounds, on_floor=True)

    return Sprite(("building", card), (width, height), paint)


def figure(card: str, walks: bool) -> Sprite:
    """A card's own picture. One that `walks` is given legs, if it has none."""

    def paint(canvas: Canvas) -> None:
        legs = walks and card not in _WHOLE_BODIED
        if legs:
            canvas.art("nuked/town/legs", FRect(6, 43.5, 48, 14.4))
        canvas.art(f"nuked/{card}", FRect(3, 0, 54, 46) if legs else canvas.bounds, on_floor=True)

    return Sprite(("figure", card, walks), (60, 57), paint)


def plane(colour: str, leftward: bool = False) -> Sprite:
    def paint(canvas: Canvas) -> None:
        flip = ' transform="translate(60 0) scale(-1 1)"' if leftward else ""
        canvas.svg(
            f'<g{flip} stroke="{INK}" stroke-width="2.2">'
            f'<path d="M28 13L22 3H29L39 13Z" fill="{shade(colour)}"/>'
            f'<path d="M36 12Q42 3 49 13Z" fill="{mix(AQUA, WHITE, 0.6)}"/>'
            f'<path d="M2 4H8L15 12H46Q58 13 58 19T44 26H28Q12 24 5 17Z" fill="{colour}"/>'
            f'<path d="M44 19H56Q54 25 44 19Z" fill="{WHITE}" stroke-width="1.4"/>'
            f'<path d="M47 16h.1" stroke-width="3"/>'
            f'<path d="M25 19H39L28 32H20Z" fill="{shade(colour)}"/></g>',
            canvas.bounds,
        )

    return Sprite(("plane", colour, leftward), (60, 34), paint)


def mayor(face: Sprite, colour: str, stride: int) -> Sprite:
    """A player on foot, with a sash and a suitcase. `stride` is -1, 0 or 1."""

    def paint(canvas: Canvas) -> None:
        legs = "".join(
            f'<path d="M{40 + side * 5} 82l{swing} 17" stroke-width="11"/>'
            f'<path d="M{40 + side * 5} 82l{swing} 17" stroke="#39466e" stroke-width="6"/>'
            f'<ellipse cx="{41 + side * 5 + swing}" cy="103" rx="8" ry="4.5" fill="#7d4a2b"/>'
            for side in (-1, 1)
            for swing in [side * stride * 9]
        )
        canvas.svg(
            f'<g stroke="{INK}" stroke-width="2.5">{legs}'
            '<path d="M24 86Q22 54 40 54T56 86Z" fill="#39466e"/>'
            f'<path d="M27 61L33 56L56 79V86H51Z" fill="{colour}"/>'
            f'<circle cx="42" cy="71" r="4.5" fill="{YELLOW}"/>'
            '<path d="M62 78v-5h8v5" fill="none"/>'
            '<rect x="55" y="78" width="22" height="16" rx="3" fill="#b9773f"/></g>',
            canvas.bounds,
        )
        canvas.put(face, Vector2(40, 31), 62)

    return Sprite(("mayor", face.key, colour, stride), (80, 110), paint)
