"""Effects that any table can put on its stage."""

import math
from random import Random

from pygame import BLEND_RGB_ADD, Vector2

from game.ui.gfx.canvas import Canvas, Point, Sprite
from game.ui.gfx.decor import arc, starburst
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import INK, ORANGE, RED, WHITE, YELLOW
from game.ui.input.controls import Action
from game.ui.table.animator import Animator, Pose, ease, ease_out, overshoot, span


def drawing(art: str, width: float = 200) -> Sprite:
    """One of the 200×170 pictures, with no frame."""
    return Sprite(("art", art), (width, width * 0.85), lambda sheet: sheet.art(art, sheet.bounds))


def fly(
    animator: Animator,
    faces: tuple[Sprite, Sprite],
    start: Pose,
    end: Pose,
    seconds: float = 0.35,
    delay: float = 0,
    done: Action | None = None,
) -> None:
    """A card's flight. It waits at its start through the delay, and flips if its faces differ."""
    bend = math.copysign(
        min(40, Vector2(start.at).distance_to(end.at) / 9), end.at[0] - start.at[0]
    )

    def draw(canvas: Canvas, share: float) -> None:
        way = ease(span(share * (delay + seconds), delay, delay + seconds))
        width = start.width + (end.width - start.width) * way
        angle = start.angle + (end.angle - start.angle) * way
        squeeze = 1 if faces[0].key == faces[1].key else abs(1 - 2 * span(way, 0.2, 0.8))
        at = arc(start.at, end.at, bend, way)
        canvas.put_moving(faces[way > 0.5], at, width, angle, squeeze=squeeze)

    animator.show(draw, delay + seconds, done=done)


def hold(animator: Animator, sprite: Sprite, pose: Pose, seconds: float) -> None:
    animator.show(lambda canvas, _: canvas.put(sprite, *pose), seconds)


def pop(
    animator: Animator, sprite: Sprite, pose: Pose, seconds: float = 0.9, delay: float = 0
) -> None:
    """Springs up, stays, and fades."""

    def draw(canvas: Canvas, share: float) -> None:
        age = share * seconds
        grown, left = overshoot(span(age, 0, 0.22)), 1 - span(age, seconds - 0.2, seconds)
        canvas.put_zoomed(sprite, *pose, grown, left)

    animator.show(draw, seconds, delay)


def exclaim(
    animator: Animator, words: str, at: Point, colour: str = YELLOW, seconds: float = 0.9
) -> None:
    pop(animator, starburst(words, colour), Pose(at, 180, -6), seconds)


def float_text(animator: Animator, words: str, at: Point, colour: str, size: float = 26) -> None:
    def paint(canvas: Canvas) -> None:
        canvas.text(words, canvas.bounds.center, slab(size, colour, 3), "centre")

    sprite = Sprite(("float", words, colour), (size * (len(words) * 0.8 + 1), size * 1.6), paint)

    def draw(canvas: Canvas, share: float) -> None:
        risen = Vector2(at) - (0, 30 * ease_out(share))
        canvas.put_moving(sprite, risen, sprite.size[0], opacity=1 - span(share, 0.7, 1))

    animator.show(draw, 1.0)


def sparks(
    animator: Animator, at: Point, reach: float = 70, count: int = 16, delay: float = 0
) -> None:
    rng = Random(count)
    bits = [
        (Vector2(rng.uniform(0.4, 1) * reach, 0).rotate(n * 360 / count), rng.uniform(5, 13))
        for n in range(count)
    ]

    def draw(canvas: Canvas, share: float) -> None:
        for number, (heading, size) in enumerate(bits):
            if radius := round(size * (1 - share * share)):
                colour = (YELLOW, ORANGE, RED, WHITE)[number % 4]
                canvas.disc(at + heading * ease_out(share), radius, colour, INK, 2)

    animator.show(draw, 0.55, delay)


def ripple(animator: Animator, at: Point, reach: float, colour: str, seconds: float = 0.8) -> None:
    def draw(canvas: Canvas, share: float) -> None:
        for lag in (0, 0.15, 0.3):
            if 0 < (way := span(share, lag, lag + 0.7)) < 1:
                canvas.ring(at, reach * way, colour, 2 + 10 * (1 - way))

    animator.show(draw, seconds)


def flash(animator: Animator, seconds: float = 0.45) -> None:
    def draw(canvas: Canvas, share: float) -> None:
        glare = [round(channel * (1 - share) ** 2) for channel in (235, 215, 160)]
        canvas.surface.fill(glare, special_flags=BLEND_RGB_ADD)

    animator.show(draw, seconds)


def shake(animator: Animator, strength: float = 9, seconds: float = 0.5) -> None:
    def draw(canvas: Canvas, share: float) -> None:
        reach = strength * canvas.scale * (1 - share)
        canvas.surface.scroll(
            round(reach * math.sin(share * 41)), round(reach * math.cos(share * 29))
        )

    animator.show(draw, seconds)


def mushroom(
    animator: Animator, art: str, ground: Point, width: float, seconds: float = 1.5
) -> None:
    """A cloud that rises from a point and thins away."""
    cloud = drawing(art)

    def draw(canvas: Canvas, share: float) -> None:
        grown = width * (0.15 + 0.85 * ease_out(span(share, 0, 0.55)))
        at = Vector2(ground) - (0, grown * 0.42)
        canvas.put_moving(cloud, at, grown, opacity=1 - span(share, 0.75, 1))

    animator.show(draw, seconds)
