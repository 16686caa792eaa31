"""Styles of text, and rendering a run of text in pixels."""

import re
import unicodedata
from functools import lru_cache
from itertools import chain, groupby
from string import Formatter
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface

from game.storage.lineup import JOINERS
from game.ui.gfx.assets import FONTS
from game.ui.gfx.theme import INK, PAPER

Face = Literal["slab", "text", "bold", "italic"]
SMALLEST = 13
"""No text shrinks below this to fit; it is cut short instead."""
_SYSTEM_FONTS = (
    # Windows.
    "segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui",
    # macOS, where pygame knows a font by its file's name, or by its family if XQuartz is there.
    "hiraginosansgb", "stheitimedium", "pingfang", "pingfangsc", "hiraginosans", "applesdgothicneo",
    "kohinoor", "kohinoordevanagari", "devanagarisangammn", "geezapro", "arialhb", "thonburi",
    "arialunicode", "arialunicodems",
    # Linux.
    "notosanscjksc", "notosanscjkjp", "droidsansfallback", "notosans", "dejavusans", "freesans",
    "notosansarabic", "notosanshebrew", "notosansdevanagari", "lohitdevanagari", "notosansthai",
    # Symbols.
    "segoeuisymbol", "applesymbols",
)  # fmt: skip
_SHAPED_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}
_RIGHT_TO_LEFT = ("Arab", "Hebr")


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


@lru_cache(maxsize=256)
def slab(size: float, colour: str = PAPER, outline: float = 0, outline_colour: str = INK) -> Style:
    return Style("slab", size, colour, outline, outline_colour)


@lru_cache(maxsize=256)
def plain(size: float, colour: str = PAPER) -> Style:
    return Style("text", size, colour)


@lru_cache(maxsize=256)
def bold(size: float, colour: str = PAPER) -> Style:
    return Style("bold", size, colour)


@lru_cache(maxsize=256)
def italic(size: float, colour: str = PAPER) -> Style:
    return Style("italic", size, colour)


class _Source(NamedTuple):
    path: str
    script: str = ""
    """For letters that join, or that run from right to left."""


# Each keeps its file open, and macOS allows a program 256 of those.
@lru_cache(maxsize=128)
def _font(source: _Source, pixels: int, outline: int = 0) -> Font:
    font = Font(source.path, pixels)
    font.outline = outline
    if source.script:
        font.set_script(source.script)
    if source.script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _covers(path: str, text: str) -> bool:
    try:
        font = _font(_Source(path), 200)
    except (pygame.error, OSError):  # Some of a system's fonts are in a format of its own.
        return False
    # A letter that the font lacks is measured as its placeholder box, as a noncharacter is.
    placeholder, *letters = font.metrics("\ufdd0" + text.replace(" ", ""))
    return placeholder not in letters and None not in letters


@lru_cache(maxsize=4096)
def _source_for(face: Face, letter: str) -> _Source:
    """The first font that has the letter. The system's are looked for only if ours lack it."""
    own = (str(FONTS[face]), str(FONTS["bold"]))
    paths = chain(own, filter(None, map(pygame.font.match_font, _SYSTEM_FONTS)))
    path = next((path for path in paths if _covers(path, letter)), own[1])
    return _Source(path, _SHAPED_SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], ""))


@lru_cache(maxsize=4096)
def _runs(face: Face, text: str) -> tuple[tuple[_Source, str], ...]:
    """The text, cut wherever it needs another font. One font for all of it looks best."""
    for path in (str(FONTS[face]), str(FONTS["bold"])):
        if text.isascii() or _covers(path, text):
            return ((_Source(path), text),)
    sources = [_source_for(face, letter) for letter in text]
    for joiner in re.finditer(f"(?<=.)[{JOINERS}]", text):
        sources[joiner.start()] = sources[joiner.start() - 1]
    for place in range(1, len(text) - 1):
        # A space stays inside a run, so that words read from the right keep their order.
        if text[place] == " " and sources[place - 1] == sources[place + 1]:
            sources[place] = sources[place - 1]
    runs = groupby(zip(sources, text, strict=True), key=lambda pair: pair[0])
    return tuple((source, "".join(letter for _, letter in run)) for source, run in runs)


def forget_fonts() -> None:
    """Fonts do not outlive the font module that opened them."""
    _font.cache_clear()


def _pixels(style: Style, scale: float) -> int:
    return max(1, round(style.size * scale))


@lru_cache(maxsize=4096)
def advance(text: str, style: Style, scale: float) -> int:
    pixels = _pixels(style, scale)
    return sum(_font(source, pixels).size(run)[0] for source, run in _runs(style.face, text))


def _placement(text: str, style: Style, scale: float) -> tuple[int, int, float]:
    """The outline's width, the tallest font's ascent, and the height of capitals."""
    sources, pixels = [source for source, _ in _runs(style.face, text)], _pixels(style, scale)
    capitals = pixels * (0.78 if _Source(str(FONTS["slab"])) in sources else 0.7)
    ascent = max(_font(source, pixels).get_ascent() for source in sources)
    return round(style.outline * scale), ascent, capitals


def _letters(text: str, style: Style, scale: float, colour: str, outline: int) -> Surface:
    """Each run in its own font, on one baseline."""
    pixels, runs = _pixels(style, scale), _runs(style.face, text)
    if len(runs) == 1:
        return _font(runs[0][0], pixels, outline).render(text, True, colour)
    ascent, left = _placement(text, style, scale)[1], 0
    size = (advance(text, style, scale) + 2 * outline, ascent + pixels + 2 * outline)
    line = Surface(size, pygame.SRCALPHA)
    for source, run in runs:
        font = _font(source, pixels)
        if width := font.size(run)[0]:
            image = _font(source, pixels, outline).render(run, True, colour)
            line.blit(image, (left, ascent - font.get_ascent()))
            left += width
    return line


def render(text: str, style: Style, scale: float) -> Surface:
    if not advance(text, style, scale):
        return Surface((1, 1), pygame.SRCALPHA)
    letters = _letters(text, style, scale, style.colour, 0)
    if not (edge := _placement(text, style, scale)[0]):
        return letters
    outlined = _letters(text, style, scale, style.outline_colour, edge)
    outlined.blit(letters, (edge, edge))
    return outlined


def anchor(text: str, style: Style, scale: float) -> tuple[int, float]:
    """The rendered text's left margin, and how far down it the middle of its capitals lies."""
    edge, ascent, capitals = _placement(text, style, scale)
    return edge, edge + ascent - capitals / 2


def fill_gaps(sentence: str, style: Style, **gaps: Span | str) -> list[Span]:
    """A sentence with its `{named}` gaps filled. A span keeps its own style."""
    spans = [Span("", style)]
    for words, name, _, _ in Formatter().parse(sentence):
        gap = gaps[name] if name else ""
        spans[-1] = Span(spans[-1].text + words + (gap if isinstance(gap, str) else ""), style)
        if isinstance(gap, Span):
            spans += [gap, Span("", style)]
    return [span for span in spans if span.text]
