"""Set-up's row of remembered people who have no seat yet."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.games import rules_for
from game.host.people import people_among, seat_for, seat_person
from game.storage.lineup import Lineup
from game.storage.people import Person
from game.ui.app import App
from game.ui.gfx.fonts import plain
from game.ui.gfx.theme import MUTED
from game.ui.input.frame import Frame
from game.ui.screens.seats.known_people import KnownPeople, draw_chip
from game.ui.screens.setup.people_screen import PeopleScene
from game.ui.widgets.buttons import icon_button

_CHIP = 126


class PeopleRow:
    def __init__(self, app: App, lineup: Lineup, show_seat: Callable[[int], None]) -> None:
        self._app, self._players, self._show_seat = app, lineup.players, show_seat
        self._most = rules_for(lineup.game).players[-1]
        self._known = KnownPeople(app)

    @property
    def has_any(self) -> bool:
        return bool(self._known.all)

    def remember_seated(self) -> None:
        self._known.remember(people_among(self._players))

    def draw(self, ui: Frame, rect: FRect, otherwise: str) -> None:
        """With nobody to offer, it says the other words."""
        waiting = [person for person in self._known.all if not self._is_seated(person)]
        if not waiting:
            ui.text(otherwise, rect.midleft, plain(15, MUTED), width=rect.w - 50)
        for number, person in enumerate(waiting[: int((rect.w - 44) // _CHIP)]):
            chip = FRect(rect.x + number * _CHIP, rect.y, _CHIP - 6, rect.h)
            reason = self._why_not(person)
            pick = None if reason else partial(self._seat, person)
            draw_chip(ui, chip, person, pick, reason or f"Give {person.name} a seat")
        if self.has_any:
            place = FRect(rect.right - 42, rect.y, 42, rect.h)
            icon_button(ui, "people", place, "people", self._open, "Everyone who has played", 18)

    def _open(self) -> None:
        self._app.push(PeopleScene(self._app, self._known, self._why_not, self._seat))

    def _is_seated(self, person: Person) -> bool:
        name = person.name.casefold()
        return any(player.name.strip().casefold() == name for player in self._players)

    def _why_not(self, person: Person) -> str:
        if self._is_seated(person):
            return f"{person.name} has a seat."
        if seat_for(self._players, self._most) is None:
            return "Every seat is taken. Give one to the computer first."
        return ""

    def _seat(self, person: Person) -> None:
        if (seat := seat_for(self._players, self._most)) is not None:
            self._show_seat(seat)
            seat_person(self._players, seat, person)
