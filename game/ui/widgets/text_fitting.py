"""Fitting words into the room that they have."""

from pygame import FRect

from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.fonts import SMALLEST, Span, Style
from game.ui.input.frame import Frame


def grown(ui: Frame, label: str, style: Style, width: float, height: float) -> Style:
    growth = ui.room_to_grow((Span(label, style),), width, height * 0.78)
    return style._replace(size=style.size * growth)


def narrowed(canvas: Canvas, words: str, style: Style, width: float) -> Style:
    """The narrow bold face in place of a slab that would have to shrink much, or be cut short."""
    least = style._replace(size=max(SMALLEST, style.size * 0.8))
    too_wide = style.face == "slab" and canvas.measure(words, least) > width - 1
    return style._replace(face="bold") if too_wide else style


def draw_name(canvas: Canvas, name: str, at: Point, style: Style, width: float) -> FRect:
    """Whatever somebody typed, on one line."""
    return canvas.text(name, at, narrowed(canvas, name, style, width), width=width)


def if_cut(canvas: Canvas, words: str, style: Style, width: float) -> str:
    """The words, for a tip, if they cannot be shown whole on a line this wide."""
    least = narrowed(canvas, words, style, width)._replace(size=SMALLEST)
    return words if canvas.measure(words, least) > round(width) else ""


def draw_path(canvas: Canvas, path: str, at: Point, style: Style, width: float) -> None:
    """A long one loses its start, since its end says the most."""
    endings = (path if not cut else "…" + path[cut:] for cut in range(0, len(path), 4))
    fitting = (ending for ending in endings if canvas.measure(ending, style) < width - 1)
    canvas.text(next(fitting, ""), at, style, width=width)


def largest_fitting(
    canvas: Canvas, words: str, style: Style, room: Point, leading: float = 1.22
) -> Style:
    """The style at the text size, or as much smaller as the wrapped words need."""
    for size in range(round(style.size * canvas.growth), SMALLEST, -1):
        if len(canvas.lines(words, room[0], style._replace(size=size))) * size * leading <= room[1]:
            return style._replace(size=size)
    return style._replace(size=SMALLEST)
