"""A trophy's picture, and the notice that it has been earned."""

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, FRect, Vector2, transform

from game.host.trophies import Trophy, shelves
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import panel, sunburst
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, BLUE, GREEN, INK, ORANGE, PINK, PURPLE, YELLOW, shade

_COLOURS = (AQUA, PINK, BLUE, ORANGE, GREEN, PURPLE)


def badge(trophy: Trophy, is_earned: bool = True) -> Sprite:
    def paint(canvas: Canvas) -> None:
        if trophy.art.startswith("trophies/"):
            canvas.art(trophy.art, canvas.bounds)
        else:
            _paint_rosette(canvas, trophy)
        if not is_earned:
            transform.grayscale(canvas.surface, canvas.surface)
            canvas.surface.fill("#50566c", special_flags=BLEND_RGB_MULT)
            canvas.surface.fill("#181a24", special_flags=BLEND_RGB_ADD)

    return Sprite(("trophy", trophy.id, is_earned), (128, 128), paint)


def _paint_rosette(canvas: Canvas, trophy: Trophy) -> None:
    """Card art in the frame that the drawn badges have, in a colour unlike its neighbours'."""
    place = [it for shelf in shelves().values() for it in shelf].index(trophy)
    colour, centre = _COLOURS[place % len(_COLOURS)], Vector2(canvas.bounds.center)

    def paint_disc(disc: Canvas) -> None:
        sunburst(disc, disc.bounds, colour, shade(colour), 10)
        disc.art(trophy.art, around(disc.bounds.center, 160 if trophy.fills_badge else 84))
        disc.keep_inside(disc.bounds, 53)

    spikes = [centre + Vector2(0, n % 2 * 5 - 62).rotate(n * 9) for n in range(40)]
    canvas.polygon(spikes, YELLOW, INK, 3)
    canvas.disc(centre, 54.5, INK)
    canvas.put(Sprite(("rosette", trophy.id), (106, 106), paint_disc), centre, 103)


def toast(trophy: Trophy, name: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        panel(canvas, FRect(2, 2, 396, 88), YELLOW)
        canvas.put(badge(trophy), (48, 46), 74)
        canvas.text(f"A trophy for {name}", (94, 19), bold(14, AQUA), width=292)
        canvas.text(trophy.title, (94, 43), slab(21, YELLOW), width=292)
        canvas.paragraph(trophy.say, FRect(94, 56, 296, 30), plain(13), middle=True, leading=1.05)

    return Sprite(("trophy toast", trophy.id, name), (400, 98), paint)
