"""Buttons. Each draws itself and names its hotspot in one call."""

from collections.abc import Hashable, Iterable

from pygame import FRect

from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import (
    EDGE,
    INK,
    PAPER,
    SHADOW,
    SLATE,
    STEEL,
    YELLOW,
    ink_on,
    lighter,
    shade,
)
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.text_fitting import grown

DISABLED = "#30364a"


def button(
    ui: Frame,
    rect: FRect,
    label: str,
    click: Action | None,
    colour: str = PAPER,
    icon: str = "",
    size: float = 17,
    heavy: bool = False,
    *,
    key: Hashable,
    tip: str = "",
    among: Iterable[str] = (),
) -> None:
    """With no `click` it is greyed out, and `tip` should say why.

    At a larger text size it grows no more than the longest label that it stands `among`.
    """
    enabled = click is not None
    spot = Hotspot(
        key, rect, click, tip=tip, focusable=enabled, leading=enabled and colour == YELLOW
    )
    spot.label = label
    hovered = ui.spot(spot)
    radius, lip = min(11, rect.h / 3.2), min(5, rect.h / 8)
    if click is None:
        ui.box(rect, DISABLED, radius, EDGE, 1.5)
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
    style = grown(ui, longest, style, rect.w - room - 27, rect.h - 5 - lip)
    room += min(8, (style.size - size) / 2) * bool(icon)
    width = min(ui.measure(label, style), face.w - room - 12) if label else 0
    left = face.centerx - (width + room) / 2
    if icon:
        ui.icon(icon, (left + size / 2, face.centery), size, ink)
    if label:
        ui.text(label, (left + room, face.centery), style, width=width + 1)


def icon_button(
    ui: Frame, key: Hashable, rect: FRect, icon: str, click: Action | None, tip: str, size: float
) -> None:
    """A quiet button with no words but its tip."""
    button(ui, rect, "", click, SLATE, icon, size, key=key, tip=tip)


def closable_panel(ui: Frame, rect: FRect, title: str, close: Action) -> FRect:
    """Returns the room under its title and its Close button."""
    panel(ui, rect)
    ui.text(title, (rect.x + 24, rect.y + 36), slab(27, YELLOW), width=rect.w - 170)
    button(
        ui, FRect(rect.right - 128, rect.y + 16, 110, 40), "Close", close, icon="close", key="close"
    )
    return FRect(rect.x + 18, rect.y + 68, rect.w - 36, rect.h - 86)
