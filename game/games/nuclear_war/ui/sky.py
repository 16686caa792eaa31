"""What is over the map: an attack in flight, crosshairs, and the courses of a salvo."""

import math
from typing import NamedTuple

from pygame import Vector2

from game.games.nuclear_war.rules.cards import BOMBERS
from game.games.nuclear_war.rules.state import Attack
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.faces import art
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import arc
from game.ui.gfx.theme import INK, PAPER, RED, WHITE
from game.ui.table.effects import drawing


class Course(NamedTuple):
    start: Vector2
    end: Vector2
    bend: float

    def at(self, share: float) -> Vector2:
        return arc(self.start, self.end, self.bend, share)

    def heading(self, share: float) -> float:
        return Vector2(1, 0).angle_to(self.at(share + 0.01) - self.at(share))


def course(display: Display, origin: int, target: int, lift: float = 0) -> Course:
    """Bowed upward, or over the middle between neighbours, so that it is never a short hop."""
    start, end = display.island(origin).at, display.island(target).at
    left = (end - start).normalize().rotate(-90)
    if start.distance_to(end) < display.layout.radar.w * 0.4:
        inward = left.dot(display.layout.hub - start.lerp(end, 0.5))
        return Course(start, end, math.copysign(105 + lift, inward))
    return Course(start, end, math.copysign(55 + lift, -left.y))


def craft(attack: Attack) -> Sprite:
    return drawing(art("plane" if attack.carrier in BOMBERS else "rocket"), 104)


def crosshair() -> Sprite:
    marks = '<circle r="27"/><circle r="14"/><path d="M0-38v17M0 38v-17M-38 0h17M38 0h-17"/>'
    body = (
        f'<g transform="translate(43 43)" fill="none"><circle r="27" fill="{RED}" '
        f'fill-opacity=".45"/><g stroke="{INK}" stroke-width="8">{marks}</g>'
        f'<g stroke="{WHITE}" stroke-width="3.5">{marks}</g>'
        f'<circle r="5" fill="{RED}" stroke="{INK}" stroke-width="2"/></g>'
    )
    return Sprite("crosshair", (86, 86), lambda canvas: canvas.svg(body, canvas.bounds))


def draw_dots(canvas: Canvas, way: Course, start: float = 0.08, colour: str = WHITE) -> None:
    for step in range(math.ceil(start * 20), 19):
        canvas.disc(way.at(step / 20), 4, colour, INK, 1.5)


def _draw_smoke(canvas: Canvas, way: Course, flown: float) -> None:
    """Puffs that swell and drift as they age."""
    count = round(way.start.distance_to(way.end) / 9) + 12
    for step in range(round((flown - 0.12) * count)):
        age = flown - step / count
        drift = Vector2(9 * age, 0).rotate(step * 137)
        canvas.disc(way.at(step / count) + drift, round(2 + 11 * age) + step % 2, PAPER, INK, 1.5)


def draw_sky(canvas: Canvas, display: Display) -> None:
    if display.arming:
        for number, planned in enumerate(display.state.attacks):
            way = course(display, planned.attacker, planned.target, -11 * number)
            draw_dots(canvas, way, colour=RED)
            canvas.put(crosshair(), way.end, 52)
    if display.attack is None or display.flown is None:
        return
    way = course(display, display.attack.attacker, display.attack.target)
    canvas.put(crosshair(), way.end, min(86, display.island(0).radius * 1.4))
    draw_dots(canvas, way, display.flown)
    _draw_smoke(canvas, way, display.flown)
    width = 46 + 58 * math.sin(math.pi * display.flown) ** 0.6
    canvas.put_moving(
        craft(display.attack), way.at(display.flown), width, way.heading(display.flown)
    )
