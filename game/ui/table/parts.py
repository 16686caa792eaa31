"""Furniture that the tables share: piles, the bulletin, the toolbar and each person's button."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.decision import OUT_OF_TURN, Ref
from game.storage.lineup import Player
from game.ui.gfx.canvas import Canvas, Point, Sprite, around
from game.ui.gfx.decor import column, dashed, plate, tag
from game.ui.gfx.fonts import bold, italic, slab
from game.ui.gfx.theme import (
    AQUA,
    EDGE,
    INK,
    MUTED,
    PAPER,
    RED,
    SHADOW,
    SLATE,
    STEEL,
    WHITE,
    YELLOW,
    ink_on,
    lighter,
)
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.table.base import Table
from game.ui.table.log_line import TIGHT_ROW, draw_log_line
from game.ui.widgets.buttons import button
from game.ui.widgets.card_frames import height_for

_TOOLS = {
    "undo": "Undo",
    "hint": "Hint",
    "hurry": "Hurry",
    "hide": "Hide",
    "rules": "Rules",
    "goals": "Goals",
    "menu": "Menu",
}
_BULLETIN_LINE = 30


def area_of(pose: Pose, sprite: Sprite) -> FRect:
    return around(pose.at, pose.width, height_for(sprite, pose.width))


def draw_pile(canvas: Canvas, pose: Pose, top: Sprite | None, size: int, label: str = "") -> FRect:
    """A pile as thick as it is large, or its empty place. Returns the top card's rect."""
    area = area_of(pose, top) if top else around(pose.at, pose.width, pose.width * 1.4)
    if top is None or not size:
        canvas.box(area, "#17191f55", 9)
        dashed(canvas, area, PAPER, 9)
    else:
        depth = min(3, (size + 6) // 8)
        canvas.box(area.move(2, 3 * depth + 4), SHADOW, 9)
        for layer in range(depth, 0, -1):
            canvas.box(area.move(0, 3 * layer), PAPER, 8, INK, 1.5)
        canvas.put(top, *pose)
    if label:
        size_of_label = 6 + 8 * canvas.growth
        tag(canvas, f"{label} · {size}", (area.centerx, area.bottom + 23), INK, size=size_of_label)
    return area


def draw_bulletin(ui: Frame, table: Table[Any], rect: FRect, title: str) -> None:
    """The end of the log, closed up to hold all that is unread. A click opens all of it."""
    plate(ui, rect, PAPER)
    header = FRect(rect.x, rect.y, rect.w, 33)
    with ui.clipped(header):
        ui.box(rect, RED, 12, INK, 3)
    ui.fill(FRect(rect.x, header.bottom - 2, rect.w, 2.5), INK)
    ui.text(title, (rect.x + 13, header.centery), slab(16, WHITE), width=rect.w - 88)
    hovered = ui.spot(Hotspot("log", rect, table.commands.log, label="Log"))
    tag(
        ui,
        "Log",
        (rect.right - 9, header.centery),
        YELLOW if hovered else PAPER,
        "right",
        icon="up",
    )
    body = FRect(rect.x + 6, header.bottom + 3, rect.w - 12, rect.h - header.h - 9)
    roomy, tight = (int(body.h // (row * ui.growth)) for row in (_BULLETIN_LINE, TIGHT_ROW))
    table.news.in_sight = max(1, roomy, min(tight, len(table.unread)))
    rows = column(body, table.news.in_sight, 0)
    lines = [line for line in table.log[-3 * len(rows) :] if not line.heading][-len(rows) :]
    if not lines:
        ui.text("No news is good news.", body.center, italic(16, STEEL), "centre")
    for number, (line, place) in enumerate(zip(lines, rows, strict=False), start=1):
        if number == len(lines):
            ui.box(place, lighter(YELLOW, 0.55), 7)
        elif number < len(lines) - 1:
            ui.fill(FRect(place.x + 4, place.bottom, place.w - 8, 1), "#dccfae")
        draw_log_line(ui, place, line, table.players)


def draw_toolbar(ui: Frame, table: Table[Any], places: Sequence[FRect]) -> None:
    """Undo, Hint, Rules and Menu, in four rects.

    Hurry stands in for Hint during a long wait, and Hide for Rules while a hand is open.
    """
    client, commands = table.client, table.commands
    no_undo = "" if client.can_undo else "There is no move of yours to take back."
    no_hint = "" if client.can_hint else "A hint needs your turn, and your hand open."
    hint = ("hint", "hourglass" if client.hint_wanted else "bulb", commands.hint, no_hint)
    rules = ("rules", "book", commands.rules, "")
    tools = (
        ("undo", "undo", commands.undo, no_undo),
        ("hurry", "skip", commands.hurry, "") if table.kept_waiting else hint,
        ("goals", "star", commands.goals, "") if commands.goals else rules,
        ("menu", "menu", commands.menu, ""),
    )
    if client.shows_secrets:
        tools = (*tools[:2], ("hide", "lock", commands.hide, ""), tools[3])
    for place, (key, icon, click, barred) in zip(places, tools, strict=True):
        colour, labels = AQUA if key in ("hurry", "goals") else PAPER, _TOOLS.values()
        click = None if barred else click
        button(ui, place, _TOOLS[key], click, colour, icon, 15, key=key, tip=barred, among=labels)


def draw_level(canvas: Canvas, player: Player, right: Point) -> FRect:
    return tag(canvas, f"{player.level} AI".upper(), right, SLATE, "right")


def draw_phone_mark(canvas: Canvas, right: Point) -> FRect:
    return tag(canvas, "PHONE", right, SLATE, "right", icon="phone")


def draw_seat_number(canvas: Canvas, seat: int, at: Point, colour: str = PAPER) -> None:
    canvas.box(around(at, 20 if seat < 9 else 25, 20), colour, 5)
    canvas.text(str(seat + 1), at, slab(14, INK), "centre")


def draw_own_button(
    ui: Frame,
    table: Table[Any],
    person: int,
    rect: FRect,
    label: str,
    barred: str = "",
    colour: str = AQUA,
    tip: str = "",
) -> None:
    """A person's out-of-turn button, with their key. `barred` is why it cannot be pressed."""
    queued = person in table.client.pressed
    press = None if barred or queued else partial(table.client.press, person)
    letter = table.players[person].key.upper()
    button(ui, rect, "", press, colour, key=Ref(OUT_OF_TURN, person), tip=barred or tip)
    middle = rect.centery - (0 if press is None else 2)
    room = rect.w - 12 - 22 * bool(letter)
    style = bold(13, YELLOW if queued else MUTED) if press is None else slab(15, ink_on(colour))
    ui.text("Queued" if queued else label, (rect.x + 6 + room / 2, middle), style, "centre", room)
    if letter:
        cap = around((rect.right - 16, middle), 18)
        ui.box(cap, EDGE if press is None else INK, 5)
        ui.text(letter, cap.center, bold(13), "centre")
