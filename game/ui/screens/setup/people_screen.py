"""Everyone who is remembered, to be seated or forgotten."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.storage.people import Person
from game.ui.app import App
from game.ui.gfx.decor import column, row
from game.ui.gfx.fonts import plain
from game.ui.gfx.theme import MUTED
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.screens.seats.known_people import KnownPeople, draw_chip
from game.ui.widgets.buttons import closable_panel, icon_button
from game.ui.widgets.paging import Pages

_ACROSS, _DOWN = 3, 6


class PeopleScene(Popup):
    def __init__(
        self,
        app: App,
        known: KnownPeople,
        why_not: Callable[[Person], str],
        seat: Callable[[Person], None],
    ) -> None:
        super().__init__(app)
        self._known, self._why_not, self._seat = known, why_not, seat
        self._pages = Pages(_ACROSS * _DOWN)
        self._down = min(_DOWN, ceil(len(known.all) / _ACROSS))
        self.parts = [self._pages]

    def draw(self, ui: Frame) -> None:
        ui, rect = ui.centred(780, 128 + self._down * 52)
        room = closable_panel(ui, rect, "People", self.back)
        grid = FRect(room.topleft, (room.w, room.h - 50))
        places = [
            place for line in column(grid, self._down, 10) for place in row(line, _ACROSS, 22)
        ]
        for place, person in zip(places, self._pages.showing(self._known.all), strict=False):
            reason, chip = self._why_not(person), FRect(place.topleft, (place.w - 40, place.h))
            draw_chip(ui, chip, person, None if reason else partial(self._seat, person), reason)
            bin_, forget = FRect(chip.right + 6, place.y + 4, 34, 34), self._known.forget
            tip, key = "Take them off this list. Their Stats stay.", ("forget", person.name)
            icon_button(ui, key, bin_, "trash", partial(forget, person.name), tip, 14)
        words = "Click a name to seat them. Anyone who starts a game under a name is remembered."
        ui.text(words, (room.x + 4, room.bottom - 16), plain(15, MUTED), width=room.w - 180)
        self._pages.draw(ui, FRect(room.right - 160, room.bottom - 34, 160, 34))
