"""The set-up screen's list of seats."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.ai import LEVELS
from game.ai.game_ai import ai_for
from game.core.games import rules_for
from game.host.characters import ALL_CHARACTERS, CHARACTERS, Character
from game.host.lineups import draw_rivals, newcomer
from game.storage.lineup import Lineup, Player
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import dashed, panel, row, tag
from game.ui.gfx.decorations import DECORATIONS
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, EDGE, INK, MUTED, PAPER, PINK, WELL, YELLOW
from game.ui.input.commands import is_key_press, letter_of
from game.ui.input.controls import Controls, Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.setup.game_preview import row_step
from game.ui.screens.setup.people_row import PeopleRow
from game.ui.table.parts import draw_seat_number
from game.ui.table.presentation import Presentation
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.portraits import portrait
from game.ui.widgets.switches import segments
from game.ui.widgets.text_field import TextFields

_LEVELS: dict[str | None, str] = {level: level.title() for level in LEVELS if level != "random"}
_KINDS = {True: "Person", False: "Computer"}
_PAGE = 8


def _introduction(who: Character) -> str:
    return f"{who.name} is {who.temperament}. {who.style}"


class SeatList:
    draws = True
    """Whether rivals are drawn by lot."""

    def __init__(
        self, app: App, lineup: Lineup, presentation: Presentation, fields: TextFields
    ) -> None:
        self.people = PeopleRow(app, lineup, self._show_seat)
        self._lineup, self._players = lineup, lineup.players
        self._presentation = presentation
        self._counts = rules_for(lineup.game).players
        self._fields = fields
        self._page = 0
        self._picking_face: int | None = None
        self._picking_key: int | None = None

    def handle(self, event: pygame.Event) -> bool:
        if self._picking_key is not None and is_key_press(event):
            seat, self._picking_key = self._picking_key, None
            if letter := letter_of(event):
                self._set_key(seat, letter)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._picking_key = None
        return False

    def close_portraits(self, controls: Controls) -> bool:
        """True if they were open. The focus goes back to what opened them."""
        seat, self._picking_face = self._picking_face, None
        if seat is not None:
            controls.focus = ("face", seat)
        return seat is not None

    def draw_rivals(self, among: Sequence[Player]) -> None:
        if self.draws:
            draw_rivals(self._players, [each for each in among if not each.is_person])

    def stop_editing(self) -> None:
        self._fields.finish()
        self._picking_face = self._picking_key = None

    def draw(self, ui: Frame, rect: FRect, note: str) -> FRect:
        """Returns the room that is left over."""
        panel(ui, rect)
        ui.text("Seats", (rect.x + 17, rect.y + 26), slab(21))
        count, levels = len(self._players), [each.level for each in self._players]
        if "hard" in levels and count in ai_for(self._lineup.game).luck_rules:
            note = "Luck rules at this table: Hard is barely stronger than Normal."
        ui.text(note, (rect.right - 17, rect.y + 26), plain(15, MUTED), "right")
        self._page = min(self._page, (count - 1) // _PAGE)
        if count > _PAGE:
            pages = {
                0: f"1–{_PAGE}",
                1: f"{_PAGE + 1}–{count}" if count > _PAGE + 1 else str(count),
            }
            place = FRect(rect.x + 96, rect.y + 10, 140, 32)
            segments(ui, "page", place, pages, self._page, self._turn_to, YELLOW)
        if not all(player.is_person for player in self._players):
            place = FRect(rect.x + 96 + 150 * (count > _PAGE), rect.y + 10, 124, 32)
            button(ui, place, "New rivals", self._new_rivals, icon="dice", size=15, key="rivals")
        seats = range(count)[self._page * _PAGE :][:_PAGE]
        can_add = count < self._counts[-1]
        has_last_row = can_add or self.people.has_any
        step = row_step(rect.h - 54, len(seats) + has_last_row + (self._picking_face in seats), 66)
        place = FRect(rect.x + 11, rect.y + 48, rect.w - 22, step - 5)
        for seat in seats:
            picking = seat == self._picking_face
            well = FRect(place.topleft, (place.w, place.h + step * picking))
            ui.box(well, WELL, 10, YELLOW if picking else None)
            self._draw_seat(ui, place, seat, self._players[seat])
            if picking:
                self._draw_faces(ui, place.move(0, step).inflate(-16, 0), seat)
            place = place.move(0, step * (1 + picking))
        if has_last_row:
            self._draw_last_row(ui, place, self._counts[-1] - count)
            place = place.move(0, step)
        return FRect(place.topleft, (place.w, rect.bottom - 11 - place.y))

    def _draw_last_row(self, ui: Frame, rect: FRect, free_seats: int) -> None:
        dashed(ui, rect, EDGE, 10)
        rest = around(rect.center, rect.w - 20, min(36, rect.h - 4))
        if free_seats:
            add = FRect(rest.topleft, (140, rest.h))
            button(ui, add, "Add a seat", self._add, AQUA, "plus", 15, heavy=True, key="add seat")
            rest = FRect(add.right + 14, rest.y, rest.w - add.w - 14, rest.h)
        words = f"There is room for {free_seats} more, people or computers."
        self.people.draw(ui, rest, words if free_seats else "Every seat is taken.")

    def _draw_seat(self, ui: Frame, rect: FRect, seat: int, player: Player) -> None:
        def slot(left: float, width: float) -> FRect:
            return FRect(rect.x + left, rect.centery - 16, width, 32)

        number, move = around((rect.x + 22, rect.centery), 32), partial(self._move_up, seat)
        if ui.spot(Hotspot(("move", seat), number, move, tip="Move up a seat")):
            ui.disc(number.center, 14, YELLOW, INK)
            ui.icon("up", number.center, 14, INK)
        else:
            draw_seat_number(ui, seat, number.center)
        face = around((rect.x + 66, rect.centery), min(50, rect.h - 6))
        pick = partial(setattr, self, "_picking_face", None if self._picking_face == seat else seat)
        hovered = ui.spot(Hotspot(("face", seat), face, pick, tip="Choose a portrait"))
        ui.put(portrait(player.portrait, YELLOW if hovered else PAPER), face.center, face.w)
        ui.disc((face.right - 5, face.bottom - 8), 9, PAPER, INK, 1.5)
        ui.icon("pencil", (face.right - 5, face.bottom - 8), 10, INK)
        change = partial(self._set_kind, seat)
        colour = AQUA if player.is_person else MUTED
        segments(ui, ("kind", seat), slot(100, 160), _KINDS, player.is_person, change, colour)
        team = self._presentation.team(self._lineup, seat)
        end = 586 if team else 682
        if player.is_person:
            rename = partial(setattr, player, "name")
            field = slot(270, 196 if team else 260)
            self._fields.draw(ui, ("name", seat), field, player.name, rename, "Name")
            self._draw_key(ui, slot(end - 32, 32), seat)
        else:
            self._draw_character(ui, slot(270, end - 450), seat, player)
            set_level = partial(setattr, player, "level")
            segments(
                ui, ("level", seat), slot(end - 176, 176), _LEVELS, player.level, set_level, PINK
            )
        if team:
            badge = slot(594, 90).inflate(0, -4)
            ui.box(badge, INK, 14, team.colour)
            ui.icon(team.shape, (badge.x + 17, badge.centery), 14, team.colour)
            ui.text(team.name, (badge.x + 30, badge.centery), bold(15), width=56)
        if len(self._players) > self._counts[0]:
            place, remove = slot(692, 30).inflate(0, -2), partial(self._remove, seat)
            icon_button(ui, ("remove", seat), place, "close", remove, "Remove this seat", 12)

    def _draw_character(self, ui: Frame, rect: FRect, seat: int, player: Player) -> None:
        who, style = ALL_CHARACTERS[player.portrait], plain(13, MUTED)
        lines = ui.lines(who.style, rect.w, style)
        top = rect.centery - 2 - 6.5 * len(lines)
        ui.text(player.name, (rect.x, top), slab(16), width=rect.w)
        ui.paragraph(who.style, FRect(rect.x, top + 10, rect.w, 0), style, leading=1.05)
        ui.spot(Hotspot(("style", seat), rect, tip=_introduction(who), focusable=False))

    def _draw_key(self, ui: Frame, rect: FRect, seat: int) -> None:
        if self._players[seat].on_phone:
            tag(ui, "On a phone", rect.midright, AQUA, "right", icon="phone")
        elif name := self._presentation.key_name:
            listening = self._picking_key == seat
            label, colour = ("Press one", YELLOW) if listening else (f"{name} key", MUTED)
            ui.text(label, (rect.x - 8, rect.centery), plain(15, colour), "right")
            listen = partial(setattr, self, "_picking_key", seat)
            letter = "?" if listening else self._players[seat].key.upper()
            tip = f"This person's own key for {name}, even out of turn. Click to change it."
            button(ui, rect, letter, listen, size=15, key=("key", seat), tip=tip)

    def _draw_faces(self, ui: Frame, rect: FRect, seat: int) -> None:
        owners = {player.portrait: number for number, player in enumerate(self._players)}
        faces = [*reversed(CHARACTERS), *DECORATIONS.portraits * self._players[seat].is_person]
        for place, name in zip(row(rect, len(faces), 0), faces, strict=True):
            face = around((place.centerx, place.centery - 2), min(46, rect.h - 6, place.w - 2))
            owner = owners.get(name)
            # A computer's face brings its name and its way of playing.
            who = ALL_CHARACTERS[name]
            tip = "" if self._players[seat].is_person else _introduction(who)
            pick = partial(self._set_face, seat, name)
            hovered = ui.spot(Hotspot(("portrait", name), face, pick, tip=tip))
            ui.put(
                portrait(name, YELLOW if hovered or owner == seat else PAPER), face.center, face.w
            )
            if owner is not None and owner != seat:
                ui.disc(face.center, face.w / 2, "#1b1f2b99")
                draw_seat_number(ui, owner, (face.right - 8, face.bottom - 10), MUTED)

    def _new_rivals(self) -> None:
        self.stop_editing()
        self.draw_rivals(self._players)

    def _turn_to(self, page: int) -> None:
        self.stop_editing()
        self._page = page

    def _show_seat(self, seat: int) -> None:
        self._turn_to(seat // _PAGE)

    def _move_up(self, seat: int) -> None:
        """From the first seat, round to the last."""
        self.stop_editing()
        players = self._players
        players.insert((seat - 1) % len(players), players.pop(seat))

    def _add(self) -> None:
        self.stop_editing()
        self._players.append(newcomer(self._players, "normal"))
        self.draw_rivals(self._players[-1:])
        self._page = (len(self._players) - 1) // _PAGE

    def _remove(self, seat: int) -> None:
        self.stop_editing()
        del self._players[seat]

    def _set_kind(self, seat: int, person: bool) -> None:
        if person != self._players[seat].is_person:
            others = self._players[:seat] + self._players[seat + 1 :]
            self._players[seat] = newcomer(others, None if person else "normal")
            self.draw_rivals([self._players[seat]])

    def _set_face(self, seat: int, name: str) -> None:
        """Whoever had that face takes this seat's old one."""
        old, self._players[seat].drawn = self._players[seat].portrait, False
        for number, player in enumerate(self._players):
            if number == seat or player.portrait == name:
                player.portrait = name if number == seat else old
                player.name = (
                    player.name if player.is_person else ALL_CHARACTERS[player.portrait].name
                )
        self._picking_face = None

    def _set_key(self, seat: int, key: str) -> None:
        for player in self._players:
            if player.key.lower() == key:
                player.key = self._players[seat].key
        self._players[seat].key = key
