"""A list of buttons that shares out whatever room it is given."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.ui.gfx.decor import column, row
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import PAPER
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import button


class Entry(NamedTuple):
    key: Hashable
    label: str
    icon: str
    click: Action | None
    colour: str = PAPER
    tip: str = ""


def _places(ui: Frame, line: FRect, entries: Sequence[Entry], size: float) -> list[FRect]:
    """Equal, unless that would cut a label short."""
    places = row(line, len(entries) or 1)
    wants = [ui.measure(entry.label, bold(size)) + 2.5 * size for entry in entries]
    if max(wants, default=0) > places[0].w:
        share, left = sum(place.w for place in places) / sum(wants), line.x
        gap = (line.w - sum(place.w for place in places)) / max(1, len(places) - 1)
        for place, want in zip(places, wants, strict=True):
            place.x, place.w = left, want * share
            left = place.right + gap
    return places


def draw_button_grid(
    ui: Frame, rect: FRect, entries: Sequence[Entry], rows: int = 1, size: float = 17
) -> None:
    """Left to right, then down. The buttons of a row that is not full are wider."""
    across, labels = ceil(len(entries) / rows), [entry.label for entry in entries]
    for number, line in enumerate(column(rect, rows, 7)):
        in_line = entries[number * across :][:across]
        for place, entry in zip(_places(ui, line, in_line, size), in_line, strict=False):
            key, label, icon, click, colour, tip = entry
            button(ui, place, label, click, colour, icon, size, key=key, tip=tip, among=labels)
