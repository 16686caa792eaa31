"""Players' faces, in round frames."""

from pygame import FRect

from game.ui.gfx.assets import ART
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import sunburst
from game.ui.gfx.theme import AQUA, BLUE, GREEN, INK, ORANGE, PAPER, PINK, PURPLE, YELLOW

BACKGROUNDS = {
    "granny": AQUA,
    "robot": PINK,
    "general": YELLOW,
    "king": PINK,
    "chef": GREEN,
    "cat": BLUE,
    "sheriff": PINK,
    "captain": ORANGE,
    "alien": ORANGE,
    "astronaut": PURPLE,
    "punk": PURPLE,
    "beanie": YELLOW,
    "pilot": AQUA,
    "warden": AQUA,
    "dog": GREEN,
    "cockroach": YELLOW,
    "mushroom": BLUE,
    "penguin": ORANGE,
    "scientist": PURPLE,
    "viking": AQUA,
}
"""One for each picture in `art/portraits`."""


def portrait(name: str, ring: str = PAPER, mood: str | None = None) -> Sprite:
    """An earned portrait has one face for every mood."""

    def paint(canvas: Canvas) -> None:
        art = f"{name}-{mood}" if (ART / f"portraits/{name}-{mood}.svg").is_file() else name
        sunburst(canvas, canvas.bounds, BACKGROUNDS[name], rays=10)
        canvas.art(f"portraits/{art}", FRect(-3, 5, 66, 53))
        canvas.keep_inside(canvas.bounds.inflate(-4, -4), 28)
        canvas.box(canvas.bounds, None, 30, INK, 5.5)
        canvas.box(canvas.bounds.inflate(-3, -3), None, 28.5, ring, 2.5)

    return Sprite(("portrait", name, ring, mood), (60, 60), paint)
