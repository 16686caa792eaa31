"""The viewer's notebook: what they alone have seen and passed on, beside what everyone saw."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.wording import counted
from game.core.zones import HIDDEN
from game.games.clans.rules.cards import title
from game.games.clans.rules.memory import Note
from game.games.clans.ui import faces
from game.games.clans.ui.pieces import draw_card
from game.games.clans.ui.sheets import draw_sheet
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, row
from game.ui.gfx.fonts import bold, italic, plain
from game.ui.gfx.theme import AQUA, DEEP_AQUA, DEEP_RED, INK, PAPER, SOFT_INK, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable

_LINES = 6
_WORDING = {
    "gave": "You gave {cards} to {name}",
    "caught": "You caught {cards} from {name}",
    "took": "You took {cards} from {name}",
    "planted": "You left {cards} with {name}",
    "lost": "You lost {cards} to {name}",
    "received": "You got {cards} from {name}",
    "saw-character": "{name} is {cards}",
    "saw-hand": "{name} held {cards}",
    "saw-table": "{cards} lay on {name}'s table",
    "discarded": "{name} discarded {cards}",
    "scavenged": "{name} scavenged {cards}",
    "showed": "{name} showed {cards}",
    "claimed": "{name} won {cards}",
}


class Notebook:
    def __init__(self, table: "ClansTable") -> None:
        self._table = table
        self._about: int | None = None
        self._page = 0

    def turn_to(self, seat: int | None, page: int = 0) -> None:
        self._about, self._page = seat, page

    def open_at(self, seat: int) -> None:
        self._table.sheet, self._table.choices.begun = "notebook", None
        self.turn_to(seat)

    def notes(self, player: int | None) -> list[Note]:
        """The newest first, of the player's own notes or, with `None`, of the whole table's."""
        notes = reversed(self._table.state.memory_of(player).notes)
        return [note for note in notes if self._about in (None, note.seat)]

    def wording(self, note: Note) -> str:
        name = "the deck" if note.seat is None else self._table.name(note.seat)
        cards = ", ".join(map(title, note.cards))
        if note.kind == "saw-character":
            cards += f" ({faces.face(note.cards[0]).heading.title()})"
        return _WORDING[note.kind].format(name=name, cards=cards)

    def news(self, viewer: int, catches: bool) -> str:
        """What has become of the viewer's cards since they last gave one. A swap comes first."""
        notes, name = self._table.state.memory_of(viewer).notes, self._table.name
        recent = list(takewhile(lambda note: note.kind != "gave", reversed(notes)))
        swaps = [(lost, left) for left, lost in pairwise(recent) if lost.kind == "lost"]
        if swaps:
            lost, left = swaps[0]
            more = f", after {counted(len(swaps) - 1, 'other swap')}" * (len(swaps) > 1)
            taken = f"took your {title(lost.cards[0])} and left {title(left.cards[0])}"
            return f"{name(lost.seat or 0)} {taken}{more}."
        caught = [note for note in recent if note.kind == "caught"]
        return f"{self.wording(caught[0])}." if caught and catches else ""

    def draw(self, ui: Frame, viewer: int) -> None:
        table, sheet = self._table, self._table.layout.sheet
        draw_sheet(ui, sheet, "Notebook", table.cancel, PAPER)
        self._draw_tabs(ui, viewer, sheet)
        body = FRect(sheet.x + 14, sheet.y + 48, sheet.w - 28, sheet.h - 58)
        if self._about is not None:
            self._draw_certainties(ui, FRect(body.x, body.y, 116, body.h), self._about)
            body = FRect(body.x + 126, body.y, body.w - 126, body.h)
        own, common = self.notes(viewer), self.notes(None)
        left, right = row(body, 2, 14)
        self._draw_notes(ui, left, "Only you know", own)
        self._draw_notes(ui, right, "Everyone saw", common)
        pages = math.ceil(max(len(own), len(common)) / _LINES)
        for step, icon in ((-1, "left"), (1, "right")) if pages > 1 else ():
            page = self._page + step
            turn = partial(self.turn_to, self._about, page) if 0 <= page < pages else None
            place = around((body.right - 36 + step * 19, body.y + 8), 34, 26)
            button(ui, place, "", turn, icon=icon, size=12, key=("page", step))

    def _draw_tabs(self, ui: Frame, viewer: int, sheet: FRect) -> None:
        table, y = self._table, sheet.y + 24
        colour = AQUA if self._about is None else PAPER
        everyone = partial(self.turn_to, None)
        button(ui, FRect(sheet.x + 134, y - 15, 46, 30), "All", everyone, colour, size=15)
        rivals = [seat for seat in range(table.state.players) if seat != viewer]
        for number, seat in enumerate(rivals):
            tab = around((sheet.x + 204 + number * 38, y), 32)
            if seat == self._about:
                ui.disc(tab.center, 20, YELLOW, INK)
            ui.put(portrait(table.players[seat].portrait), tab.center, tab.w)
            ui.spot(Hotspot(("tab", seat), tab, partial(self.turn_to, seat), tip=table.name(seat)))

    def _draw_certainties(self, ui: Frame, rect: FRect, seat: int) -> None:
        own = self._table.state.seats[seat]
        ui.text(self._table.name(seat), (rect.x, rect.y + 9), bold(15, DEEP_AQUA), width=rect.w)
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

    def _draw_notes(self, ui: Frame, rect: FRect, heading: str, notes: Sequence[Note]) -> None:
        ui.text(heading, (rect.x, rect.y + 9), bold(15, DEEP_AQUA))
        lines = column(FRect(rect.x, rect.y + 23, rect.w, rect.h - 23), _LINES, 0)
        for line in lines:
            ui.fill(FRect(line.x, line.y, line.w, 1), "#cdbf9c")
        if not notes:
            ui.text("Nothing yet.", lines[0].midleft, italic(15, SOFT_INK))
        for note, line in zip(notes[self._page * _LINES :], lines, strict=False):
            ui.text(f"R{note.round}", line.midleft, bold(13, DEEP_RED))
            ui.art(f"clans/{note.cards[0]}", around((line.x + 40, line.centery), 33, 28))
            text, room = self.wording(note), FRect(line.x + 61, line.y, line.w - 61, line.h)
            style = plain(15 if ui.measure(text, plain(15)) < room.w else 13, INK)
            with ui.clipped(room):
                ui.paragraph(text, room, style, middle=True, leading=1.1)
