"""Remembered people, each picked with a click."""

from collections.abc import Callable

from pygame import FRect

from game.host.people import check_people, people_among
from game.storage.people import PEOPLE_FILE, People, Person
from game.ui.app import App
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import AQUA, EDGE, PAPER, SLATE, STEEL, WELL
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import draw_name, if_cut


class KnownPeople:
    def __init__(self, app: App) -> None:
        self._app, self._people = app, PEOPLE_FILE.read(app.tell, check_people)
        # Before any are remembered, those at the last tables stand in.
        tables = app.settings.last_lineups.values()
        self._at_first = [person for table in tables for person in people_among(table.players)]
        self._begin(self._people)

    @property
    def all(self) -> list[Person]:
        return self._people.known or []

    def remember(self, people: list[Person]) -> None:
        if people:
            self._change(lambda stored: stored.remember(people))

    def forget(self, name: str) -> None:
        self._change(lambda stored: stored.forget(name))

    def _begin(self, people: People) -> People:
        if people.known is None:
            people.remember(self._at_first)
        return people

    def _change(self, change: Callable[[People], None]) -> None:
        change(self._people)
        self._app.change(PEOPLE_FILE, lambda stored: change(self._begin(stored)))


def draw_chip(
    ui: Frame, rect: FRect, person: Person, pick: Callable[[], object] | None, tip: str = ""
) -> None:
    style, room = bold(16, PAPER if pick else STEEL), rect.w - rect.h - 14
    tip = if_cut(ui, person.name, style, room) or tip
    spot = Hotspot(("person", person.name), rect, pick, tip=tip, focusable=pick is not None)
    lit = ui.spot(spot) and pick is not None
    ui.box(rect, SLATE if pick else WELL, rect.h / 2, AQUA if lit else EDGE)
    ui.put(portrait(person.portrait), (rect.x + rect.h / 2, rect.centery), rect.h)
    draw_name(ui, person.name, (rect.x + rect.h + 5, rect.centery), style, room)
