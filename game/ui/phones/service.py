"""Keeps the room in step with the window, for as long as phones are in use."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, NamedTuple

import pygame

from game.host.referee import Referee
from game.phone import addresses
from game.phone.addresses import NO_NETWORK, CannotServe, Listen, read_listen
from game.phone.guests import Guest
from game.phone.room import Room
from game.phone.site import Assets
from game.storage.lineup import Lineup, Order, Player
from game.ui.app import WAKE, App
from game.ui.base_scene import BaseScene
from game.ui.gfx.assets import ART, FONTS
from game.ui.gfx.theme import YELLOW
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.phones.absence import draw_absences
from game.ui.phones.consent import ConsentDialog
from game.ui.phones.lobby import LobbyScene
from game.ui.screens.dialog import Answer, Dialog
from game.ui.screens.rules.rule_page import read_sections
from game.ui.table.base import Table
from game.ui.widgets.portraits import BACKGROUNDS

ASSETS = Assets(ART, FONTS, BACKGROUNDS, read_sections)
_MENU = "menu"
_AGAINST_STRAY_CLICKS = 0.7


class _Question(NamedTuple):
    guest: Guest
    dialog: Dialog


def _wake() -> None:
    pygame.event.post(pygame.Event(WAKE))


def _likeliest_network() -> Listen:
    if not (found := addresses.networks()):
        raise CannotServe(NO_NETWORK)
    return Listen(found[0].address)


class Phones:
    def __init__(self, app: App) -> None:
        self._app = app
        self.room = self._open(read_listen(app.listen) if app.listen else _likeliest_network())
        self._scene: BaseScene | None = None
        """Where the room's table is set up or played."""
        self._table: Table[Any] | None = None
        self._question: _Question | None = None
        self._someone_at_screen = True
        self._asked: object = None
        self._at_screen: list[int] = []
        self._lobby_due = False
        # Nobody may touch this computer for a whole evening.
        pygame.display.set_allow_screensaver(False)

    def _open(self, listen: Listen) -> Room:
        room = Room(listen, ASSETS, _wake)
        room.order_given = self._remember_order
        return room

    def _remember_order(self, player: Player, question: str, order: Order) -> None:
        assert self.room.lineup is not None
        self._app.settings.remember_order(self.room.lineup.game, player, question, order)
        self._app.save_settings()

    def move_to(self, address: str) -> None:
        """Listen on another address. Any phones must scan again."""
        old, self.room = self.room, self._open(Listen(address))
        old.close()
        if old.game is not None:
            self.room.play(old.game.referee, dealt_now=False)
        else:
            self.room.set_up(old.lineup)

    def close(self) -> None:
        self._pause(False)
        self._follow_seats()
        self.room.close()
        self._app.phones = None
        pygame.display.set_allow_screensaver(True)

    # Following the screens

    def set_up(self, scene: BaseScene, lineup: Lineup) -> None:
        """The phones take seats in this line-up, for as long as that scene is open."""
        self._scene, self._table = scene, None
        if self.room.lineup is not lineup:
            self.room.set_up(lineup, replace_people=not self._someone_at_screen)

    def play(self, scene: BaseScene, table: Table[Any], referee: Referee, dealt_now: bool) -> None:
        self._scene, self._table = scene, table
        self._at_screen = table.client.people
        if self.room.game is None or self.room.game.referee is not referee:
            self.room.play(referee, dealt_now)
            self._lobby_due = any(self.room.guest_at(it) is None for it in self.room.away)

    def open_lobby(
        self, start: Action | None = None, when_full: bool = False, lineup: Lineup | None = None
    ) -> None:
        """With no way to `start`, it is for the game under way. A `lineup` has no other screen."""
        if lineup is not None:
            self.room.set_up(lineup)
        self._lobby_due = False
        self.room.publish()
        self._app.push(LobbyScene(self._app, self, start, when_full))
        if lineup is not None:
            self._scene = self._app.scene

    def ask_consent(self, people: Sequence[int], question: str, then: Action) -> None:
        self._app.push(ConsentDialog(self._app, self.room, people, question, then))

    def draw(self, ui: Frame, table: Table[Any]) -> None:
        if table is self._table:
            draw_absences(ui, table, self.room)

    # Each frame

    def _pause(self, paused: bool) -> None:
        self.room.paused = paused
        if game := self.room.game:
            (game.referee.pauses.add if paused else game.referee.pauses.discard)(_MENU)

    def frame(self) -> AbstractContextManager[None]:
        return self.room.standing_aside()

    def before_update(self) -> None:
        app, room = self._app, self.room
        if self._scene is not None and self._scene not in app.scenes:
            if room.game is not None:
                self._someone_at_screen = bool(self._table and self._table.client.people)
            self._scene = self._table = None
            room.set_up(None)
        if self._lobby_due and app.scene is self._scene:
            self.open_lobby(when_full=True)
        self._pause(
            self._table is not None and (app.scene is not self._scene or app.window.minimised)
        )
        if room.poll is not None and ConsentDialog not in map(type, app.scenes):
            room.poll = None
        room.hear()
        self._ask_about_seats()
        self._follow_seats()

    def _follow_seats(self) -> None:
        """The table is laid out for those at the screen, and must not keep a hand that has left."""
        if (table := self._table) is not None and table.client.people != self._at_screen:
            self._at_screen = table.client.people
            table.client.poll()
            while table.client.next_event() is not None:
                pass
            table.reset()

    def after_update(self) -> bool:
        room, table = self.room, self._table
        if table is not None:
            table.client.poll()
            if not (table.animator.busy or table.client.has_events):
                room.catch_up()
        asked, self._asked = self._asked, room.game and room.game.referee.asking
        changed = room.publish() or asked != self._asked
        expected = room.lineup is not None and room.away and not (room.game and room.game.over)
        if not (room.guests or expected or LobbyScene in map(type, self._app.scenes)):
            self.close()
        return changed

    @property
    def busy(self) -> bool:
        return self.room.busy

    def _ask_about_seats(self) -> None:
        room, app = self.room, self._app
        if self._question is not None:
            if self._question.dialog in app.scenes:
                return
            guest, self._question = self._question.guest, None
            if guest.wants is not None and guest in room.guests:
                room.send_away(guest, "The table said no.")
        for guest in room.guests:
            if guest.wants is not None and room.game is not None:
                title, message = _seat_question(room, guest, guest.wants)
                answers = [Answer("Yes", partial(self._approve, guest), YELLOW), Answer("No")]
                dialog = Dialog(app, title, message, answers, _AGAINST_STRAY_CLICKS)
                self._question = _Question(guest, dialog)
                app.mixer.play("question")
                app.push(dialog)
                return

    def _approve(self, guest: Guest) -> None:
        if guest in self.room.guests and guest.wants is not None:
            self.room.approve(guest)


def _seat_question(room: Room, guest: Guest, number: int) -> tuple[str, str]:
    assert room.lineup is not None
    owner, holder = room.lineup.players[number], room.guest_at(number)
    if guest.name.casefold() == owner.name.casefold():
        title = f"Is that {owner.name}'s phone?"
    else:
        title = f"Give {guest.name} a seat?"
    message = f"A phone is asking for {owner.name}'s seat, and will see all of its cards."
    if holder is not None:
        state = "is away" if holder.phone.away else "is still connected"
        message += f" The phone that has the seat now {state}, and will lose it."
    return title, message
