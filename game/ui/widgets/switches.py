"""Controls that show a value and change it."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.gfx.canvas import around
from game.ui.gfx.decor import row
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import (
    AQUA,
    EDGE,
    INK,
    MUTED,
    PAPER,
    PINK,
    STEEL,
    ink_on,
    lighter,
)
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import DISABLED, button
from game.ui.widgets.text_fitting import grown

T = TypeVar("T")


def segments(
    ui: Frame,
    key: Hashable,
    rect: FRect,
    choices: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    colour: str = AQUA,
    size: float = 15,
) -> None:
    """One of a few choices. Each one's key is `(key, value)`."""
    ui.box(rect, INK, 9, EDGE, 1.5)
    cells = row(rect.inflate(-6, -6), len(choices), 0)
    for cell, (value, label) in zip(cells, choices.items(), strict=True):
        hovered = ui.spot(Hotspot((key, value), cell, partial(choose, value)))
        if value == chosen or hovered:
            ui.box(cell, colour if value == chosen else DISABLED, 7)
        style = bold(size, ink_on(colour)) if value == chosen else plain(size, MUTED)
        longest = max(choices.values(), key=ui.measure)
        style = style._replace(size=grown(ui, longest, bold(size), cell.w - 12, cell.h).size)
        ui.text(label, cell.center, style, "centre", min(cell.w - 6, ui.measure(label, style) + 1))


def switch(
    ui: Frame, key: Hashable, rect: FRect, on: bool, turn: Callable[[bool], object] | None
) -> None:
    click = None if turn is None else partial(turn, not on)
    hovered = ui.spot(Hotspot(key, rect, click, focusable=click is not None))
    track = (lighter(AQUA, 0.2) if hovered else AQUA) if on else INK
    ui.box(rect, track, rect.h / 2, INK if on else STEEL if hovered and click else EDGE, 2)
    side = 1 if on else -1
    knob = (rect.centerx + side * (rect.w - rect.h) / 2, rect.centery)
    ui.disc(knob, rect.h / 2 - 3, PAPER if on else STEEL if click else EDGE, INK, 2)
    word = bold(14, INK if on else PAPER if click else STEEL)
    ui.text("ON" if on else "OFF", (rect.centerx - side * 13, rect.centery), word, "centre")


def stepper(
    ui: Frame,
    key: Hashable,
    rect: FRect,
    label: str,
    less: Action | None,
    more: Action | None,
    icons: tuple[str, str] = ("minus", "plus"),
) -> None:
    """A value between two buttons, whose keys are `(key, -1)` and `(key, 1)`."""
    for side, icon, click in zip((-1, 1), icons, (less, more), strict=True):
        knob = around((rect.centerx + side * (rect.w - rect.h) / 2, rect.centery), rect.h)
        button(ui, knob, "", click, icon=icon, size=14, key=(key, side))
    ui.text(label, rect.center, slab(21, PINK), "centre", rect.w - 2 * rect.h - 8)
