"""The colours of a screen-printed civil-defence poster. A colour is "#rrggbb" or "#rrggbbaa"."""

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


def mix(colour: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*Color(colour).lerp(other, share)[:3])


def lighter(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#ffffff", share)


def darker(colour: str, share: float = 0.25) -> str:
    return mix(colour, INK, share)


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * min(1, max(0, opacity))):02x}"


def ink_on(colour: str) -> str:
    """The text colour that reads on this one."""
    return INK if Color(colour).grayscale().r > 135 else WHITE
