"""Where phones join: before a deal, or over a game under way."""

import math
from functools import partial
from typing import Protocol

from pygame import FRect

from game.ai import LEVELS
from game.core.games import rules_for
from game.host.lineups import HUMAN, STAND_IN_LEVEL, newcomer
from game.phone.room import Room
from game.phone.seating import give_to_computer
from game.storage.lineup import Lineup, Player
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, panel, plate, row, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import (
    AQUA,
    EDGE,
    INK,
    MUTED,
    PANEL,
    PAPER,
    RED,
    SLATE,
    WELL,
    WHITE,
    YELLOW,
)
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.phones.invitation import draw_invitation
from game.ui.phones.trouble import TroubleScene
from game.ui.scene import Scene
from game.ui.screens.dialog import Answer, Dialog, confirm
from game.ui.table import box_for
from game.ui.table.lookup import presentation_for
from game.ui.table.parts import draw_seat_number
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import if_cut, narrowed

_LEVELS = [level for level in LEVELS if level != "random"]


class Host(Protocol):
    room: Room

    def move_to(self, address: str) -> None: ...

    def close(self) -> None: ...


class LobbyScene(Scene):
    def __init__(self, app: App, host: Host, start: Action | None, when_full: bool) -> None:
        """`when_full` starts the game by itself, once no seat waits for a phone."""
        super().__init__(app)
        assert host.room.lineup is not None
        self._host, self._start, self._when_full = host, start, when_full
        self._lineup: Lineup = host.room.lineup
        self._presentation = presentation_for(self._lineup.game)
        self._counts = rules_for(self._lineup.game).players
        self._suspended_options: set[str] = set()
        self._known = set(host.room.guests)
        self._newest: object = None

    def update(self, seconds: float) -> bool:
        room = self._host.room
        if joined := [guest for guest in room.guests if guest not in self._known]:
            self._known, self._newest = set(room.guests), joined[-1]
            self.app.mixer.play("place")
        if self._when_full and room.guests and not room.away:
            self._when_full = False
            self.accept()
        return bool(joined)

    @property
    def _missing(self) -> list[int]:
        return [number for number in self._host.room.away if not self._host.room.guest_at(number)]

    def accept(self) -> None:
        if self._start is None:
            self.back()
        elif not self._missing:
            self._start()

    def draw(self, ui: Frame) -> None:
        page = ui.page
        scenery.sunset(ui, page.y + 620)
        poster = FRect(page.x + 38, page.y + 50, 456, 644)
        draw_invitation(ui, poster, self._host.room)
        trouble = around((poster.centerx, poster.bottom - 38), 220, 42)
        button(ui, trouble, "Can't connect?", self._show_trouble, AQUA, "info", 19, key="trouble")
        right = FRect(page.x + 536, page.y + 22, 708, 672)
        self._draw_heading(ui, right)
        self._draw_seats(ui, FRect(right.x, page.y + 204, right.w, 400))
        self._draw_footer(ui, FRect(right.x, page.y + 622, right.w, 72))

    def _show_trouble(self) -> None:
        self.app.push(TroubleScene(self.app, self._host.room.host, self._host.move_to))

    def _draw_heading(self, ui: Frame, rect: FRect) -> None:
        lineup, box = self._lineup, box_for(self._lineup.game)
        if self._start is not None:
            self._presentation.tidy(lineup, self._suspended_options)
        cover = FRect(rect.x + 3, rect.y + 4, 180, 153)
        plate(ui, cover.inflate(6, 6), box.colour, 5)
        ui.art(f"{lineup.game}/box", cover)
        ui.text(box.title, (cover.centerx, cover.y + 24), slab(25, box.lettering, 3), "centre", 136)
        x = cover.right + 26
        ui.text("Tonight's game", (x, rect.y + 12), bold(20, MUTED))
        ui.text(rules_for(lineup.game).title, (x, rect.y + 58), slab(58, WHITE, 5), width=330)
        headline, _ = self._presentation.summary(lineup)
        detail = "Each hand stays on its owner's phone. There is nothing to install."
        ui.text(headline, (x, rect.y + 108), bold(22), width=rect.right - x)
        ui.paragraph(detail, FRect(x, rect.y + 126, rect.right - x, 0), plain(17))
        if self._host.room.guests:
            place = FRect(rect.right - 150, rect.y + 4, 150, 44)
            button(ui, place, "Stop phones", self._ask_to_stop, icon="power", size=16, key="stop")

    def _ask_to_stop(self) -> None:
        fate = "play at this screen" if self._start is None else "give their seats to the computer"
        message = f"Every phone is disconnected, and those players {fate}."
        confirm(self.app, "Stop using phones?", message, "Stop", self._stop)

    def _stop(self) -> None:
        for number, player in enumerate(self._lineup.players):
            if player.on_phone and self._start is None:
                self._host.room.hand_over(number, HUMAN)
        self._host.close()
        self.app.pop()

    def _draw_seats(self, ui: Frame, rect: FRect) -> None:
        players = self._lineup.players
        across = (
            2 if len(players) <= 4 else 3 if len(players) <= 6 else 4 if len(players) <= 12 else 5
        )
        strips = column(rect, max(2, math.ceil(len(players) / across)), 12)
        cells = (cell for strip in strips for cell in row(strip, across, 12))
        for number, (player, cell) in enumerate(zip(players, cells, strict=False)):
            self._draw_seat(ui, cell, number, player)

    def _draw_seat(self, ui: Frame, rect: FRect, number: int, player: Player) -> None:
        guest = self._host.room.guest_at(number)
        is_new = guest is not None and guest is self._newest
        panel(ui, rect, YELLOW if is_new else EDGE, PANEL if player.is_person else WELL)
        draw_seat_number(ui, number, (rect.x + 22, rect.y + 22))
        roomy = rect.h > 150
        size = 88 if roomy else 52
        face = portrait(player.portrait, YELLOW if is_new else PAPER)
        ui.put(face, (rect.centerx, rect.y + size / 2 + (16 if roomy else 9)), size)
        colour = YELLOW if is_new else PAPER if player.is_person else MUTED
        style = narrowed(ui, player.name, slab(26 if roomy else 18, colour), rect.w - 20)
        at = (rect.centerx, rect.bottom - (66 if roomy else 49))
        name = ui.text(player.name, at, style, "centre", rect.w - 20)
        if whole := if_cut(ui, player.name, style, rect.w - 20):
            ui.spot(Hotspot(("name", number), name, tip=whole, focusable=False))
        self._draw_status(
            ui, around((rect.centerx, rect.bottom - (30 if roomy else 22)), rect.w - 16, 30), number
        )
        if is_new and roomy:
            tag(ui, "Just joined!", (rect.x - 6, rect.y + 62), YELLOW, "left", 15)
        if change := self._change(number, player):
            place = around((rect.right - 22, rect.y + 22), 28)
            tip, click = change
            icon = "close" if self._start else "swap"
            button(ui, place, "", click, SLATE, icon, 12, key=("change", number), tip=tip)

    def _draw_status(self, ui: Frame, rect: FRect, number: int) -> None:
        player, room = self._lineup.players[number], self._host.room
        size, wide = (17, True) if rect.w > 190 else (14, False)
        if player.level is not None:
            words = f"Computer · {player.level.title()}" if wide else player.level.title()
            if self._start is None:
                tag(ui, words, rect.center, SLATE, size=size, icon="robot")
                return
            harder = partial(setattr, player, "level", _next_level(player.level))
            place, tip = around(rect.center, min(rect.w, 190), 32), "Change its level"
            button(ui, place, words, harder, SLATE, "robot", 15, key=("level", number), tip=tip)
        elif not player.on_phone:
            tag(ui, "At this screen", rect.center, PAPER, size=size, icon="monitor")
        elif number not in room.away:
            tag(ui, "On a phone", rect.center, AQUA, size=size, icon="phone")
        elif room.guest_at(number):
            tag(ui, "Away", rect.center, RED, size=size, icon="phone")
        else:
            words = "Waiting for a phone" if wide else "Waiting"
            tag(ui, words, rect.center, YELLOW, size=size, icon="hourglass")

    def _change(self, number: int, player: Player) -> tuple[str, Action] | None:
        room, players = self._host.room, self._lineup.players
        if self._start is None:
            return (
                ("Play this seat another way", partial(self._offer_seat, number))
                if player.on_phone
                else None
            )
        if guest := room.guest_at(number):
            farewell = "The table has given your seat to the computer."
            return "Give this seat to the computer", partial(room.send_away, guest, farewell)
        if player.is_person:
            return "Give this seat to the computer", partial(give_to_computer, self._lineup, number)
        if len(players) > self._counts[0]:
            return "Remove this seat", partial(players.pop, number)
        return None

    def _offer_seat(self, number: int) -> None:
        hand_over = partial(self._host.room.hand_over, number)
        answers = [
            Answer("The computer", partial(hand_over, STAND_IN_LEVEL), YELLOW),
            Answer("At this screen", partial(hand_over, HUMAN), YELLOW),
            Answer("Cancel"),
        ]
        title = f"Who plays for {self._lineup.players[number].name}?"
        self.app.push(Dialog(self.app, title, "Their phone can ask for the seat again.", answers))

    def _draw_footer(self, ui: Frame, rect: FRect) -> None:
        players, go = self._lineup.players, FRect(rect.right - 238, rect.y, 238, rect.h)
        note = FRect(rect.x, rect.y + 10, go.x - rect.x - 12, 54)
        if self._start is None:
            button(ui, go, "Resume", self.back, YELLOW, "play", 32, heavy=True, key="start")
            words = "Once the cards are dealt, a phone needs a yes here to take a seat."
        else:
            start = None if self._missing else self.accept
            tip = "A seat is still waiting for its phone." if self._missing else ""
            button(ui, go, "Start", start, YELLOW, "play", 34, heavy=True, key="start", tip=tip)
            button(
                ui,
                FRect(note.x, note.y, 124, 54),
                "Options",
                self.back,
                icon="left",
                size=19,
                key="back",
            )
            add = (
                partial(players.append, newcomer(players, "normal"))
                if len(players) < self._counts[-1]
                else None
            )
            button(
                ui,
                FRect(note.x + 136, note.y, 148, 54),
                "Add a seat",
                add,
                icon="plus",
                size=19,
                key="add",
            )
            note = FRect(note.x + 296, note.y, note.w - 296, note.h)
            words = "The next phone takes a computer's seat."
            if self._missing:
                words = "The next phone takes a waiting seat."
            elif len(self._lineup.people) == len(players):
                words = "The next phone gets a new seat." if add else "Every seat is taken."
        ui.box(note, INK + "b0", 10)
        ui.paragraph(words, note.inflate(-12, 0), bold(16), "centre", middle=True)


def _next_level(level: str) -> str:
    return _LEVELS[(_LEVELS.index(level) + 1) % len(_LEVELS)] if level in _LEVELS else _LEVELS[0]
