"""Card frames, shared by the games. A game says what is on a card; this draws it."""

from typing import NamedTuple

from pygame import FRect

from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import halftone, sunburst
from game.ui.gfx.fonts import SMALLEST, bold, italic, plain, slab
from game.ui.gfx.theme import INK, PAPER, SOFT_INK, WHITE, darker, faded, ink_on, lighter
from game.ui.widgets.text_fitting import narrowed

_BRIEF = bold(13, INK)
FULL = (130, 182)
"""At this width, its smallest text is the smallest allowed."""
COMPACT = (60, 78)
CLOSEUP = (236, 352)


class Face(NamedTuple):
    art: str
    colour: str
    """Of the frame."""
    sky: str
    """Behind the picture."""
    number: str = ""
    heading: str = ""
    """Beside the number, or large if there is none."""
    icon: str = ""
    name: str = ""
    brief: str = ""
    """What it does, in two short lines; or one, under a name. Else the joke is shown."""
    rule: str = ""
    joke: str = ""
    mark: str = ""
    """An icon that the compact face needs too, because a rule refers to it."""
    heading_ink: str = ""
    paper: str = PAPER
    second_mark: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        """Its name and what it does."""
        return self.number, self.heading, self.name, self.brief, self.rule


def height_for(sprite: Sprite, width: float) -> float:
    return width * sprite.size[1] / sprite.size[0]


def picture(art: str, sky: str, size: tuple[float, float], radius: float = 0) -> Sprite:
    """An illustration on its sunburst, standing on the lower edge and filling the height."""

    def paint(canvas: Canvas) -> None:
        bounds = canvas.bounds
        sunburst(canvas, bounds, sky, lighter(sky, 0.3 if ink_on(sky) == INK else 0.1))
        if bounds.w > 70:
            dots = FRect(0, bounds.h * 0.7, bounds.w, bounds.h * 0.3)
            halftone(canvas, dots, faded(INK, 0.15), 5)
        canvas.art(art, bounds.inflate(bounds.w * 0.14, -1).move(0, 0.5), on_floor=True)
        if radius:
            canvas.keep_inside(bounds, radius)

    return Sprite(("picture", art, sky, radius), size, paint)


def _frame(canvas: Canvas, face: Face, radius: float) -> None:
    canvas.box(canvas.bounds, face.colour, radius, INK, 2.5)
    trim = face.heading_ink or lighter(face.colour, 0.45 if ink_on(face.colour) == INK else 0.8)
    canvas.box(canvas.bounds.inflate(-5, -5), None, radius - 2.5, trim, 1)


def _header(canvas: Canvas, face: Face, rect: FRect) -> None:
    ink, size = face.heading_ink or ink_on(face.colour), rect.h
    right = rect.right
    if face.icon:
        canvas.icon(face.icon, (right - size * 0.27, rect.centery), size * 0.54, ink)
        right -= size * 0.6
    if face.number:
        number = canvas.text(face.number, rect.midleft, slab(size * 0.86, WHITE, size * 0.07))
        start = number.right + size * 0.18
        style = bold(max(SMALLEST, size * 0.42), ink)
        canvas.text(face.heading, (start, rect.centery), style, width=right - start)
    else:
        canvas.text(face.heading, rect.midleft, slab(size * 0.66, ink), width=right - rect.x)


def _window(canvas: Canvas, face: Face, rect: FRect, art_height: float) -> FRect:
    """The picture over its caption. Returns where the caption goes."""
    canvas.box(rect, face.paper, 7)
    scene = FRect(rect.x + 1, rect.y + 1, rect.w - 2, art_height)
    canvas.put(picture(face.art, face.sky, scene.size, 5), scene.center)
    canvas.fill(FRect(scene.x, scene.bottom - 1.5, scene.w, 2.5), INK)
    canvas.box(rect, None, 7, INK, 2.5)
    return FRect(rect.x + 7, scene.bottom + 1, rect.w - 13, rect.bottom - scene.bottom - 3)


def full(face: Face, width: float = FULL[0]) -> Sprite:
    """The face for a hand. Text is left-aligned, so that a fan never hides it."""

    def paint(canvas: Canvas) -> None:
        _frame(canvas, face, 10)
        _header(canvas, face, FRect(10, 5, width - 19, 31))
        three_lines = not face.name and len(canvas.lines(face.brief, width - 25, _BRIEF)) > 2
        caption = _window(canvas, face, FRect(6, 37, width - 12, 139), 85 if three_lines else 98)
        if not face.name:
            canvas.paragraph(face.brief, caption, _BRIEF, middle=True, leading=1.14)
            return
        style = slab(14, INK)
        if width < FULL[0]:
            style = narrowed(canvas, face.name, style, caption.w)
        canvas.text(face.name, (caption.x, caption.y + 11), style, width=caption.w + 4)
        line = (caption.x, caption.y + 27)
        canvas.text(face.brief or face.joke, line, plain(13, SOFT_INK), width=caption.w + 3)

    return Sprite(("full", face, width), (width, FULL[1]), paint)


def bare(face: Face) -> Sprite:
    """The full face without its small print, for the top of a pile."""

    def paint(canvas: Canvas) -> None:
        _frame(canvas, face, 10)
        _header(
            canvas,
            face._replace(icon="", heading="" if face.number else face.heading),
            FRect(11, 5, 110, 40),
        )
        if face.number and face.icon:
            canvas.icon(face.icon, (106, 25), 24, ink_on(face.colour))
        window = FRect(6, 46, 118, 130)
        sunburst(canvas, window.inflate(-3, -3), face.sky)
        with canvas.clipped(window.inflate(-3, -3)):
            canvas.art(face.art, window.inflate(26, -3), on_floor=True)
        canvas.box(window, None, 5, INK, 3)

    return Sprite(("bare", face), FULL, paint)


def compact(face: Face) -> Sprite:
    """The face for the table: a big value over the same picture."""

    def paint(canvas: Canvas) -> None:
        bounds, ink = canvas.bounds, face.heading_ink or ink_on(face.colour)
        canvas.fill(bounds, face.colour)
        canvas.put(picture(face.art, face.sky, (58, 49)), (30, 52.5))
        canvas.fill(FRect(0, 27, 60, 2), INK)
        if face.number:
            size, x = (21, 22) if face.mark else (24, 30)
            canvas.text(face.number, (x, 15), slab(size, WHITE, 2), "centre", 52)
        else:
            canvas.text(face.heading, (30, 15), bold(16, ink), "centre", 54)
        if face.mark and face.number:
            canvas.icon(face.mark, (48, 15), 16, ink)
        if face.second_mark:
            canvas.disc((49, 39), 10, INK)
            canvas.icon(face.second_mark, (49, 39), 14, WHITE)
        canvas.keep_inside(bounds.inflate(-1, -1), 7)
        canvas.box(bounds, None, 7, INK, 2)

    return Sprite(("compact", face), COMPACT, paint)


def closeup(face: Face) -> Sprite:
    """The card large, with its whole rule."""

    def paint(canvas: Canvas) -> None:
        _frame(canvas, face, 15)
        _header(canvas, face, FRect(15, 8, 206, 44))
        rule, style = face.rule or face.brief, plain(15, INK)
        lines = len(canvas.lines(rule, 205, style))
        needed = 14 + 25 * bool(face.name) + lines * 18 + 20 * bool(face.joke)
        caption = _window(canvas, face, FRect(9, 54, 218, 289), min(200, 289 - needed))
        y = caption.centery - (needed - 14) / 2
        if face.name:
            canvas.text(face.name, (caption.x, y + 11), slab(19, INK), width=caption.w)
            y += 25
        y += canvas.paragraph(rule, FRect(caption.x, y, 205, 0), style, leading=1.2)
        canvas.text(face.joke, (caption.x, y + 11), italic(14, SOFT_INK), width=caption.w)

    return Sprite(("closeup", face), CLOSEUP, paint)


def back(label: str, emblem: str, colour: str, border: str = PAPER) -> Sprite:
    def paint(canvas: Canvas) -> None:
        inner = canvas.bounds.inflate(-13, -13)
        sunburst(canvas, canvas.bounds, colour, darker(colour, 0.16), 14)
        canvas.keep_inside(inner, 6)
        canvas.box(canvas.bounds.inflate(-2, -2), None, 9, border, 7)
        canvas.box(canvas.bounds, None, 10, INK, 2.5)
        canvas.box(inner, None, 6, INK, 2)
        canvas.art(emblem, around((65, 74 if label else 91), 100, 86))
        for number, word in enumerate(words := label.split()):
            y = 143 + 21 * (number - (len(words) - 1) / 2)
            canvas.text(
                word, (65, y), slab(23 if len(words) == 1 else 19, border, 2), "centre", 100
            )

    return Sprite(("back", label, emblem, colour), FULL, paint)


def dimmed(sprite: Sprite) -> Sprite:
    """A card that cannot be played now."""

    def paint(canvas: Canvas) -> None:
        sprite.paint(canvas)
        canvas.box(canvas.bounds, "#1b1f2b78", canvas.bounds.w / 13)

    return Sprite(("dimmed", sprite.key), sprite.size, paint)
