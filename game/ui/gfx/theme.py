"""The colours of a screen-printed civil-defence poster. A colour is "#rrggbb" or "#rrggbbaa"."""

from functools import lru_cache

from pygame import Color

INK = "#17191f"
PAPER = "#f5ecd7"
WHITE = "#fffaf0"
AQUA = "#2fc4c0"
PINK = "#f2699c"
YELLOW = "#ffc933"
RED = "#e5482f"
STEEL = "#8d9aa5"
ORANGE = "#f58a33"
GREEN = "#62bb4a"
BLUE = "#4a9ae8"
PURPLE = "#a07ae0"

PANEL = "#232838"
WELL = "#1b1f2b"
EDGE = "#434b63"
SLATE = "#4a526b"
MUTED = "#b4bdc9"
SOFT_INK = "#3d4350"
DEEP_RED = "#a82a1c"
DEEP_AQUA = "#137b80"
DEEP_PINK = "#c22f6e"
SHADOW = "#0c0a1466"


def _written(colour: Color) -> str:
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    return _written(Color(colour).lerp(other, share))


def lighter(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#ffffff", share)


def darker(colour: str, share: float = 0.25) -> str:
    return mix(colour, INK, share)


@lru_cache(maxsize=256)
def shade(colour: str) -> str:
    """The same colour on a side turned from the light: deeper, where `darker` is greyer."""
    deep = Color(colour)
    hue, saturation, value, _ = deep.hsva
    deep.hsva = ((hue - 5) % 360, min(100, saturation + 14), value * 0.82, 100)
    return _written(deep)


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * min(1, max(0, opacity))):02x}"


@lru_cache(maxsize=256)
def ink_on(colour: str) -> str:
    """The text colour that reads on this one."""
    return INK if Color(colour).grayscale().r > 135 else WHITE
