"""Players' faces, in round frames."""

from pygame import FRect

from game.host.characters import CHARACTERS
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import sunburst
from game.ui.gfx.theme import AQUA, BLUE, GREEN, INK, ORANGE, PAPER, PINK, PURPLE, YELLOW

_BACKGROUNDS = (AQUA, PINK, YELLOW, PINK, GREEN, BLUE, PINK, ORANGE, ORANGE, PURPLE, PURPLE, YELLOW)
_COLOURS = {name: (*_BACKGROUNDS, AQUA, AQUA)[number] for number, name in enumerate(CHARACTERS)}


def portrait(name: str, ring: str = PAPER) -> Sprite:
    def paint(canvas: Canvas) -> None:
        sunburst(canvas, canvas.bounds, _COLOURS[name], rays=10)
        canvas.art(f"portraits/{name}", FRect(-3, 5, 66, 53))
        canvas.keep_inside(canvas.bounds.inflate(-4, -4), 28)
        canvas.box(canvas.bounds, None, 30, INK, 5.5)
        canvas.box(canvas.bounds.inflate(-3, -3), None, 28.5, ring, 2.5)

    return Sprite(("portrait", name, ring), (60, 60), paint)
