"""The shutter over the hand, where a shared screen rests between people."""

from functools import partial
from typing import Any

from pygame import FRect

from game.ui.gfx.canvas import around
from game.ui.gfx.decor import hazard
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, PAPER, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import ALL_MAY_LOOK, Table
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait

_FOOT = 46
"""The strip of faces along the bottom."""


def draw_cover(ui: Frame, table: Table[Any], rect: FRect, reason: str) -> None:
    """For when there is no viewer. `reason` says what the awaited person is wanted for."""
    client = table.client
    ui.box(rect, "#444d5c", 12, INK, 3)
    for y in range(int(rect.y) + 14, int(rect.bottom) - 12, 22):
        ui.fill(FRect(rect.x + 4, y, rect.w - 8, 9), "#39414e")
    if client.covered_for is not None:
        hazard(ui, rect.inflate(-4, -4), 6)
    lookers = [it for it in client.people if it != client.opener or it == client.looker]
    if lookers and client.has_covers and not client.over:
        _draw_lookers(ui, table, FRect(rect.x, rect.bottom - _FOOT - 12, rect.w, _FOOT), lookers)
        rect = FRect(rect.x, rect.y + 10, rect.w, rect.h - _FOOT - 20)
    if client.opener is not None:
        _draw_opener(ui, table, rect, client.opener, reason)
    elif client.spectators:
        style = slab(min(36, 26 * ui.growth), AQUA, 3)
        words = ui.text(ALL_MAY_LOOK, (rect.centerx + 26, rect.centery), style, "centre")
        ui.icon("eye", (words.x - 32, rect.centery), 40, AQUA)
    else:
        ui.icon("lock", (rect.centerx, rect.centery - 22), 34, MUTED)
        words_at = (rect.centerx, rect.centery + 18)
        ui.text("The computers are playing", words_at, slab(20, MUTED), "centre")


def _draw_opener(ui: Frame, table: Table[Any], rect: FRect, person: int, reason: str) -> None:
    name, size = table.name(person), min(108, rect.h - 12)
    ui.put(portrait(table.players[person].portrait), (rect.x + 22 + size / 2, rect.centery), size)
    opener = FRect(rect.right - 186, rect.centery - 33, 166, 66)
    left = rect.x + size + 38
    room = opener.x - left - 14
    title, advice, colour = f"Pass to {name}", "Everyone else, look away.", YELLOW
    if table.client.covered_for is None:
        title, advice, colour = f"{name} chooses", f"{ALL_MAY_LOOK}.", AQUA
    elif table.client.looker == person:
        reason = "A look at your hand. Hide it when you are done."
    ui.text(title, (left, rect.centery - 29), slab(36, colour, 3), width=room)
    ui.text(reason, (left, rect.centery + 9), bold(18, PAPER), width=room)
    ui.text(advice, (left, rect.centery + 36), plain(16, MUTED), width=room)
    opens = table.open_cover if table.cover_armed else None
    colour = YELLOW if colour == YELLOW else PAPER
    button(ui, opener, "Open my hand", opens, colour, "eye", 18, key="open")


def _draw_lookers(ui: Frame, table: Table[Any], rect: FRect, people: list[int]) -> None:
    """A face for each person who may ask to see their hand out of turn."""
    label, style = "Look at my hand", bold(15 * min(1.3, ui.growth), PAPER)
    width = ui.measure(label, style) + 26
    step = min(44, (rect.w - width - 40) / len(people))
    strip = around(rect.center, width + step * len(people) + 6, rect.h)
    ui.box(strip, INK, rect.h / 2)
    ui.text(label, (strip.x + 18, strip.centery), style)
    for number, person in enumerate(people):
        place = around((strip.x + width + step * (number + 0.5), strip.centery), step)
        asked = person == table.client.looker
        tip = "Never mind" if asked else f"{table.name(person)} looks at their own hand."
        ask = partial(table.ask_to_look, None if asked else person)
        if ui.spot(Hotspot(("look", person), place, ask, tip=tip)) or asked:
            ui.disc(place.center, step / 2, YELLOW)
        ui.put(portrait(table.players[person].portrait), place.center, step - 6)
