"""Styles of text, and rendering a run of text in pixels."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface

from game.ui.assets import FONTS
from game.ui.cache import SURFACES
from game.ui.theme import INK, PAPER

Face = Literal["slab", "text", "bold", "italic"]
SMALLEST = 13
"""No text shrinks below this to fit; it is cut short instead."""
_SYSTEM_FONTS = (
    "segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui",
    "arialunicodems", "pingfangsc", "hiraginosans", "notosanscjksc", "notosanscjkjp",
    "droidsansfallback", "notosans", "dejavusans", "freesans",
)  # fmt: skip


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = PAPER
    outline: float = 0
    """The width of a line around the letters."""
    outline_colour: str = INK


class Span(NamedTuple):
    """A run of text in its own style. Text is never parsed, so any name is safe in one."""

    text: str
    style: Style


def slab(size: float, colour: str = PAPER, outline: float = 0, outline_colour: str = INK) -> Style:
    return Style("slab", size, colour, outline, outline_colour)


def plain(size: float, colour: str = PAPER) -> Style:
    return Style("text", size, colour)


def bold(size: float, colour: str = PAPER) -> Style:
    return Style("bold", size, colour)


def italic(size: float, colour: str = PAPER) -> Style:
    return Style("italic", size, colour)


@lru_cache(maxsize=128)
def _font(path: str, pixels: int, outline: int = 0) -> Font:
    font = Font(path, pixels)
    font.outline = outline
    return font


def _covers(path: str, text: str) -> bool:
    # A letter that the font lacks is measured as its placeholder box, as a noncharacter is.
    placeholder, *letters = _font(path, 200).metrics("\ufdd0" + text.replace(" ", ""))
    return placeholder not in letters


@lru_cache(maxsize=4096)
def _path_for(face: Face, text: str) -> str:
    """The face's own font, or failing that one that has all of these letters."""
    for path in (str(FONTS[face]), str(FONTS["bold"])):
        if text.isascii() or _covers(path, text):
            return path
    found = (pygame.font.match_font(name) for name in _SYSTEM_FONTS)
    return next((other for other in found if other and _covers(other, text)), path)


def forget_fonts() -> None:
    """Fonts do not outlive the font module that opened them."""
    _font.cache_clear()


def _pixels(style: Style, scale: float) -> int:
    return max(1, round(style.size * scale))


@lru_cache(maxsize=16384)
def advance(text: str, style: Style, scale: float) -> int:
    return _font(_path_for(style.face, text), _pixels(style, scale)).size(text)[0]


@lru_cache(maxsize=4096)
def _placement(text: str, style: Style, scale: float) -> tuple[int, float]:
    path, pixels = _path_for(style.face, text), _pixels(style, scale)
    edge = round(style.outline * scale)
    capitals = pixels * (0.78 if path == str(FONTS["slab"]) else 0.7)
    return edge, edge + _font(path, pixels).get_ascent() - capitals / 2


def render(text: str, style: Style, scale: float) -> tuple[Surface, int, float]:
    """The text, its left margin, and how far down it the middle of its capitals lies."""
    edge, middle = _placement(text, style, scale)

    def draw() -> Surface:
        if not advance(text, style, scale):
            return Surface((1, 1), pygame.SRCALPHA)
        path, pixels = _path_for(style.face, text), _pixels(style, scale)
        letters = _font(path, pixels).render(text, True, style.colour)
        if not edge:
            return letters
        outlined = _font(path, pixels, edge).render(text, True, style.outline_colour)
        outlined.blit(letters, (edge, edge))
        return outlined

    return SURFACES.get((text, style, scale), draw), edge, middle
