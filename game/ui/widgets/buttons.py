"""Buttons, switches and tips. Each draws itself and names its spot in one call."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.gfx.canvas import Canvas, Point, around
from game.ui.gfx.decor import panel, plate, row
from game.ui.gfx.fonts import SMALLEST, Span, Style, bold, plain, slab
from game.ui.gfx.theme import (
    AQUA,
    EDGE,
    INK,
    MUTED,
    PAPER,
    PINK,
    SHADOW,
    STEEL,
    WHITE,
    YELLOW,
    ink_on,
    lighter,
    shade,
)
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import TIP_SIZE, Frame

T = TypeVar("T")
_DISABLED = "#30364a"


def _grown(ui: Frame, label: str, style: Style, width: float, height: float) -> Style:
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


def button(
    ui: Frame,
    rect: FRect,
    label: str,
    click: Action | None,
    colour: str = PAPER,
    icon: str = "",
    size: float = 17,
    heavy: bool = False,
    key: Hashable = None,
    tip: str = "",
    among: Iterable[str] = (),
) -> None:
    """With no `click` it is greyed out, and `tip` should say why. Its key is its label.

    At a larger text size it grows no more than the longest label that it stands `among`.
    """
    key = key or label or icon
    enabled = click is not None
    spot = Hotspot(
        key, rect, click, tip=tip, focusable=enabled, leading=enabled and colour == YELLOW
    )
    spot.label = label
    hovered = ui.spot(spot)
    radius, lip = min(11, rect.h / 3.2), min(5, rect.h / 8)
    if click is None:
        ui.box(rect, _DISABLED, radius, EDGE, 1.5)
        face, ink = rect, STEEL
    else:
        sunk = lip - 1 if ui.controls.pressed == key and hovered else 0
        body = FRect(rect.x, rect.y + sunk, rect.w, rect.h - sunk)
        face, ink = FRect(body.x + 2.5, body.y + 2.5, rect.w - 5, rect.h - 5 - lip), ink_on(colour)
        ui.box(rect.move(0, 3), SHADOW, radius)
        ui.box(body, shade(colour), radius, INK, 2.5)
        ui.box(face, lighter(colour, 0.28) if hovered else colour, radius - 2.5)
    room = size + (7 if label else 0) if icon else 0
    style, longest = (slab if heavy else bold)(size, ink), max((label, *among), key=ui.measure)
    style = _grown(ui, longest, style, rect.w - room - 27, rect.h - 5 - lip)
    room += min(8, (style.size - size) / 2) * bool(icon)
    width = min(ui.measure(label, style), face.w - room - 12) if label else 0
    left = face.centerx - (width + room) / 2
    if icon:
        ui.icon(icon, (left + size / 2, face.centery), size, ink)
    if label:
        ui.text(label, (left + room, face.centery), style, width=width + 1)


def closable_panel(ui: Frame, rect: FRect, title: str, close: Action) -> FRect:
    """Returns the room under its title and its Close button."""
    panel(ui, rect)
    ui.text(title, (rect.x + 24, rect.y + 36), slab(27, YELLOW), width=rect.w - 170)
    button(ui, FRect(rect.right - 128, rect.y + 16, 110, 40), "Close", close, icon="close")
    return FRect(rect.x + 18, rect.y + 68, rect.w - 36, rect.h - 86)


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
            ui.box(cell, colour if value == chosen else _DISABLED, 7)
        style = bold(size, ink_on(colour)) if value == chosen else plain(size, MUTED)
        longest = max(choices.values(), key=ui.measure)
        style = style._replace(size=_grown(ui, longest, bold(size), cell.w - 12, cell.h).size)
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


def beside(anchor: FRect, size: tuple[float, float], bounds: FRect) -> FRect:
    """A place next to `anchor` that stays on screen and does not cover it."""
    rect = around(anchor.center, *size)
    if anchor.y - size[1] - 14 > 0 and (size[1] < 120 or anchor.centery > bounds.h * 0.7):
        rect.bottom = anchor.y - 10
    elif size[1] < 120 and anchor.bottom + size[1] + 14 < bounds.bottom:
        rect.top = anchor.bottom + 10
    elif anchor.right + size[0] + 20 < bounds.right:
        rect.left = anchor.right + 12
    else:
        rect.right = anchor.left - 12
    return rect.clamp(bounds.inflate(-12, -12))


def draw_focus(ui: Frame, rect: FRect) -> None:
    """White between two lines of ink, so that it shows on paper as well as on a dark panel."""
    ui.box(rect.inflate(15, 15), None, 15, INK, 7.5)
    ui.box(rect.inflate(11, 11), None, 13, WHITE, 3.5)


def draw_tip(ui: Frame, spot: Hotspot) -> None:
    ui = ui.magnified()
    anchor = ui.seen(spot.rect)
    if spot.closeup is not None:
        place = beside(anchor, spot.closeup.size, ui.bounds)
        ui.box(place.move(5, 7), SHADOW, 14)
        ui.put(spot.closeup, place.center)
        anchor = FRect(place.x, place.y + 6, place.w, place.h - 12)
    if spot.tip:
        style = plain(TIP_SIZE, INK)
        lines = ui.lines(spot.tip, 270, style)
        size = (max(map(ui.measure, lines)) + 24, len(lines) * 18.3 + 16)
        place = beside(anchor, size, ui.bounds)
        plate(ui, place, PAPER, 9)
        ui.paragraph(spot.tip, around(place.center, 270, size[1]), style, "centre", middle=True)
