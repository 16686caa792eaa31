"""The viewer's notebook: what they alone have seen and passed on, beside what everyone saw."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.zones import HIDDEN
from game.games.clans.rules.memory import Note
from game.games.clans.ui import faces
from game.games.clans.ui.display import Display
from game.games.clans.ui.pieces import draw_card
from game.games.clans.ui.sheets import draw_sheet
from game.games.clans.words import captions
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, row
from game.ui.gfx.fonts import bold, italic, plain
from game.ui.gfx.theme import AQUA, DEEP_AQUA, DEEP_RED, INK, PAPER, SOFT_INK, YELLOW
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait

_LINES = 6


def notes_of(display: Display, player: int | None) -> list[Note]:
    """The newest first, of the player's own notes or, with `None`, of the whole table's."""
    notes = reversed(display.state.memory_of(player).notes)
    return [note for note in notes if display.notes_about in (None, note.seat)]


def draw_notebook(ui: Frame, display: Display, close: Action) -> None:
    sheet, about = display.layout.sheet, display.notes_about
    draw_sheet(ui, sheet, "Notebook", close, PAPER)
    _draw_tabs(ui, display, sheet)
    body = FRect(sheet.x + 14, sheet.y + 48, sheet.w - 28, sheet.h - 58)
    if about is not None:
        _draw_certainties(ui, display, FRect(body.x, body.y, 116, body.h), about)
        body = FRect(body.x + 126, body.y, body.w - 126, body.h)
    own, common = notes_of(display, display.viewer), notes_of(display, None)
    left, right = row(body, 2, 14)
    _draw_notes(ui, display, left, "Only you know", own)
    _draw_notes(ui, display, right, "Everyone saw", common)
    pages = math.ceil(max(len(own), len(common)) / _LINES)
    for step, icon in ((-1, "left"), (1, "right")) if pages > 1 else ():
        page = display.notes_page + step
        turn = partial(display.open, "notebook", about, page) if 0 <= page < pages else None
        place = around((body.right - 36 + step * 19, body.y + 8), 34, 26)
        button(ui, place, "", turn, icon=icon, size=12, key=("page", step))


def _draw_tabs(ui: Frame, display: Display, sheet: FRect) -> None:
    about, y = display.notes_about, sheet.y + 24
    colour = AQUA if about is None else PAPER
    everyone = partial(display.open, "notebook", None)
    button(ui, FRect(sheet.x + 134, y - 15, 46, 30), "All", everyone, colour, size=15, key="all")
    rivals = [seat for seat in range(display.state.players) if seat != display.viewer]
    for number, seat in enumerate(rivals):
        tab = around((sheet.x + 204 + number * 38, y), 32)
        if seat == about:
            ui.disc(tab.center, 20, YELLOW, INK)
        ui.put(portrait(display.players[seat].portrait), tab.center, tab.w)
        ui.spot(
            Hotspot(
                ("tab", seat), tab, partial(display.open, "notebook", seat), tip=display.name(seat)
            )
        )


def _draw_certainties(ui: Frame, display: Display, rect: FRect, seat: int) -> None:
    own = display.state.seats[seat]
    ui.text(display.name(seat), (rect.x, rect.y + 9), bold(15, DEEP_AQUA), width=rect.w)
    zones = {"Character": own.character, "Table": own.table, "Hand": own.hand}
    for (name, cards), x, y in zip(zones.items(), (0, 70, 0), (34, 34, 122), strict=True):
        ui.text(name, (rect.x + x, rect.y + y), plain(14, SOFT_INK))
        width = 32 if name == "Hand" else 44
        step = min(36, (rect.w - width) / max(1, len(cards) - 1))
        for index, card in enumerate(cards):
            at = (rect.x + x + width / 2 + index * step, rect.y + y + 11 + width * 0.7)
            if card == HIDDEN and name == "Character":
                ui.put(faces.CHARACTER_BACK, at, width)
            else:
                draw_card(ui, ("sure", name, index), card, Pose(at, width))


def _draw_notes(
    ui: Frame, display: Display, rect: FRect, heading: str, notes: Sequence[Note]
) -> None:
    ui.text(heading, (rect.x, rect.y + 9), bold(15, DEEP_AQUA))
    lines = column(FRect(rect.x, rect.y + 23, rect.w, rect.h - 23), _LINES, 0)
    for line in lines:
        ui.fill(FRect(line.x, line.y, line.w, 1), "#cdbf9c")
    if not notes:
        ui.text(captions.NO_NOTES, lines[0].midleft, italic(15, SOFT_INK))
    for note, line in zip(notes[display.notes_page * _LINES :], lines, strict=False):
        ui.text(f"R{note.round}", line.midleft, bold(13, DEEP_RED))
        ui.art(f"clans/{note.cards[0]}", around((line.x + 40, line.centery), 33, 28))
        text, area = (
            captions.note(note, display.names),
            FRect(line.x + 61, line.y, line.w - 61, line.h),
        )
        style = plain(15 if ui.measure(text, plain(15)) < area.w else 13, INK)
        with ui.clipped(area):
            ui.paragraph(text, area, style, middle=True, leading=1.1)
