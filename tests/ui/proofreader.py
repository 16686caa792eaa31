"""Finds what is out of place in a picture of a scene, by watching it being drawn."""

from itertools import combinations
from typing import NamedTuple
from unittest import mock

from pygame import FRect

from game.ui.gfx.canvas import Canvas
from game.ui.gfx.fonts import SMALLEST
from game.ui.gfx.typeset import fitted
from game.ui.input.frame import scale_for

_SLACK = 1.5


class _Words(NamedTuple):
    text: str
    rect: FRect


def _overlap(one, other):
    return one.inflate(-2 * _SLACK, -2 * _SLACK).colliderect(other)


class _Page:
    """All in layout units. It skips sprites, and a table that has a surface of its own."""

    def __init__(self, surface):
        self._size, self._scale = surface.size, scale_for(surface.size)
        self.bounds = self._units(surface.get_rect(), 1)
        self.boxes, self.words, self.cut, self.faults = [self.bounds], [], [], []

    def _units(self, rect, scale):
        return FRect([side * scale / self._scale for side in rect])

    def note_box(self, canvas, rect, fill):
        if canvas.dirty_rects.size == self._size and fill and len(fill) == 7:
            rect = self._units(rect, canvas.scale)
            self.words = [each for each in self.words if not rect.contains(each.rect)]
            self.boxes.append(rect)

    def note_line(self, canvas, line, width, rect):
        text = "".join(span.text for span in line)
        if canvas.dirty_rects.size != self._size or not text.strip():
            return
        shown, size = fitted(line, round(width), canvas.scale) if width else line, rect.h
        # Capitals fill about three quarters of a line's height.
        rect = self._units(rect.inflate(0, -size / 4), canvas.scale)
        if not (rect := rect.clip(self._units(canvas.dirty_rects.clip, 1))):
            return
        box = next(box for box in reversed(self.boxes) if box.collidepoint(rect.center))
        if not box.inflate(2 * _SLACK, 2 * _SLACK).contains(rect):
            self.faults.append(f"{text!r} overflows its box")
        if "".join(span.text for span in shown) != text:
            self.cut.append(text)
        if size < SMALLEST:
            self.faults.append(f"{text!r} is too small")
        self.words.append(_Words(text, rect))


def words_in(app):
    """Each line that the scene draws, at any scale, with its size in whole pixels."""
    lines, draw_line = [], Canvas._draw_line

    def watch_line(canvas, line, at, align, width=0):
        rect = draw_line(canvas, line, at, align, width)
        lines.append(("".join(span.text for span in line), round(rect.h * canvas.scale)))
        return rect

    app.draw()  # Sprites are painted now, and so are left out.
    with mock.patch.object(Canvas, "_draw_line", watch_line):
        app.draw()
    return [(text, size) for text, size in lines if text.strip()]


def _watched(app, draw):
    page, box, draw_line = _Page(app.window.get_surface()), Canvas.box, Canvas._draw_line

    def watch_box(canvas, rect, fill, *more, **named):
        page.note_box(canvas, rect, fill)
        box(canvas, rect, fill, *more, **named)

    def watch_line(canvas, line, at, align, width=0):
        rect = draw_line(canvas, line, at, align, width)
        page.note_line(canvas, line, width, rect)
        return rect

    with mock.patch.multiple(Canvas, box=watch_box, _draw_line=watch_line):
        draw()
    return page


def faults_in(app, draw=None):
    """In the whole picture, or only in what `draw` adds to it."""
    if draw is not None or app.scene.overlay:
        app.draw()  # What lies underneath is drawn unwatched.
    page = _watched(app, draw or app.draw)
    yield from page.faults
    tips = {spot.tip for spot in app.scene.controls.spots.values()}
    yield from (f"{text!r} is cut short, and in no tip" for text in page.cut if text not in tips)
    for one, other in combinations(page.words, 2):
        if _overlap(one.rect, other.rect):
            yield f"{one.text!r} overlaps {other.text!r}"
    if draw is None:
        yield from _misplaced_controls(app, page)


def _misplaced_controls(app, page):
    # A replay's table passes its spots on, and a table may lay one within another.
    spots = app.scene.controls.spots.values()
    spots = [it for it in spots if it.click and it.rect and not _on_replayed_table(it.key)]
    for spot in spots:
        if not page.bounds.inflate(_SLACK, _SLACK).contains(spot.rect):
            yield f"{spot.key!r} leaves the window"
    for one, other in combinations(spots, 2):
        if _overlap(one.rect, other.rect):
            yield f"{one.key!r} overlaps {other.key!r}"


def _on_replayed_table(key):
    return isinstance(key, tuple) and key[0] == "table"
