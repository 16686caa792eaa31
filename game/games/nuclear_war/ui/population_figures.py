"""A population as rows of little people, on one scale for the whole table."""

import math
from functools import lru_cache

from pygame import FRect, Vector2

from game.games.nuclear_war.rules.cards import POPULATION_CARDS
from game.games.nuclear_war.rules.setup import POPULATION_CARDS_EACH
from game.games.nuclear_war.rules.state import State
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.theme import INK, RED

_ROWS, _ACROSS = 2, 15
_ABSENT = "#363d52"
_BODY = (
    '<circle cx="7" cy="4.2" r="3.2"/><path d="M3.5 8.2h7q2.5 0 2.5 2.5v5h-2.4v7.3h-3v-6h-1.2v6'
    'h-3v-7.3h-2.4v-5q0-2.5 2.5-2.5z"/>'
)


def figure(colour: str, outlined: bool = False) -> Sprite:
    edge = f'stroke="{INK}" stroke-width="1.2"' * outlined
    shape = f'<g fill="{colour}" {edge}>{_BODY}</g>'
    return Sprite(("figure", shape), (14, 24), lambda canvas: canvas.svg(shape, canvas.bounds))


def usual_population(state: State) -> float:
    mean = sum(POPULATION_CARDS) / len(POPULATION_CARDS) * POPULATION_CARDS_EACH[state.players]
    return mean / 2 if state.options.short_war else mean


def millions_each(state: State) -> int:
    """It grows only when someone outgrows their rows."""
    most = max(usual_population(state) * 1.15, *(seat.population for seat in state.seats))
    return math.ceil(most / (_ROWS * _ACROSS))


def standing_place(rect: FRect, number: int) -> Vector2:
    down, across = divmod(min(number, _ROWS * _ACROSS - 1), _ACROSS)
    step = min(rect.h / _ROWS, rect.w / _ACROSS * 2.1)
    return Vector2(rect.x + rect.w * (across + 0.5) / _ACROSS, rect.centery + (down - 0.5) * step)


@lru_cache(maxsize=64)
def crowd(size: tuple[float, float], figures: float, safe: float, colour: str) -> Sprite:
    """`figures` people, red beyond the first `safe`. A part of one is filled from the feet up."""

    def paint(canvas: Canvas) -> None:
        width = min(size[0] / _ACROSS + 0.6, size[1] / _ROWS * 0.56)
        height = width * 24 / 14
        for number in range(_ROWS * _ACROSS):
            at = standing_place(canvas.bounds, number)
            canvas.put(figure(_ABSENT), at, width)
            for count, fill in ((figures, RED if safe < figures else colour), (safe, colour)):
                if (part := min(1, count - number)) > 0:
                    top = at.y + height * (0.5 - part) - (part == 1)
                    with canvas.clipped(FRect(at.x - width, top, 2 * width, height + 2)):
                        canvas.put(figure(fill), at, width)

    return Sprite(("crowd", figures, safe, colour), size, paint)
