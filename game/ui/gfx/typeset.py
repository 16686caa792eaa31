"""Fitting spans of text to a width: shrinking, cutting short and wrapping."""

import re
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Surface

from game.ui.gfx.fonts import SMALLEST, Span, advance, anchor, render

Line = tuple[Span, ...]


class Piece(NamedTuple):
    """A span's picture, and its place in pixels from the line's left end and middle."""

    key: Hashable
    draw: Callable[[], Surface]
    across: int
    up: float


@lru_cache(maxsize=4096)
def width_of(line: Line, scale: float) -> float:
    return sum(advance(text, style, scale) for text, style in line) / scale


@lru_cache(maxsize=1024)
def set_line(line: Line, width: float, scale: float) -> tuple[tuple[Piece, ...], float, float]:
    """The line, fitted to the width unless that is 0, with its length and height."""
    line, pieces, x = fitted(line, width, scale) if width else line, [], 0
    for text, style in line:
        look, (margin, middle) = (text, style, scale), anchor(text, style, scale)
        if text:
            pieces.append(Piece(look, partial(render, *look), x - margin, middle))
        x += advance(*look)
    return tuple(pieces), x / scale, max((span.style.size for span in line), default=0)


def fitted(line: Line, width: float, scale: float) -> Line:
    """The line made smaller, and then shorter, until it fits."""
    while width_of(line, scale) > width and any(span.style.size > SMALLEST for span in line):
        # Straight to about the right size, since each size tried is another font to open.
        shrink = min(0.97, width / width_of(line, scale))
        line = tuple(
            Span(text, style._replace(size=max(min(style.size, SMALLEST), style.size * shrink)))
            for text, style in line
        )
    spans = list(line)
    while spans and width_of(tuple(spans), scale) > width:
        text, style = spans.pop()
        if shorter := text.removesuffix("…")[:-1].rstrip():
            spans.append(Span(shorter + "…", style))
        elif spans:
            spans[-1] = Span(spans[-1].text + "…", spans[-1].style)
    return tuple(spans)


@lru_cache(maxsize=2048)
def wrapped(spans: Line, width: float, scale: float) -> tuple[Line, ...]:
    lines: list[Line] = [()]
    for word in _words(spans, width, scale):
        longer = _joined(lines[-1], word)
        if lines[-1] and width_of(_trimmed(longer), scale) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return tuple(_trimmed(line) for line in lines if line)


def _words(spans: Line, width: float, scale: float) -> Iterator[Line]:
    """Runs with no place to break. One wider than the line, such as a path, is cut up."""
    word: Line = ()
    for text, style in spans:
        for piece in re.findall(r"[^ ]* +|[^ ]+", text):
            if advance(piece.rstrip(), style, scale) > width * scale:
                yield from ((Span(letter, style),) for letter in piece)
                continue
            word += (Span(piece, style),)
            if piece.endswith(" "):
                yield word
                word = ()
    if word:
        yield word


def _joined(line: Line, word: Line) -> Line:
    for span in word:
        if line and line[-1].style == span.style:
            line = (*line[:-1], Span(line[-1].text + span.text, span.style))
        else:
            line = (*line, span)
    return line


def _trimmed(line: Line) -> Line:
    return (*line[:-1], Span(line[-1].text.rstrip(), line[-1].style))
