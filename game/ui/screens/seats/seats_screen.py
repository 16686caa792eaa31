"""Someone leaves or arrives. It fills the window, so that no hand shows while people move."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.ai import LEVELS
from game.host.characters import CHARACTERS
from game.host.handovers import why_not_sit
from game.host.lineups import STAND_IN_LEVEL
from game.host.people import people_among
from game.host.referee import Referee
from game.host.session import Session
from game.storage.lineup import Player, printable
from game.storage.people import Person
from game.ui.app import App
from game.ui.gfx.decor import column, panel, row
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, MUTED, PAPER, PINK, STEEL, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.heading import draw_heading, under_heading
from game.ui.screens.seats.known_people import KnownPeople, draw_chip
from game.ui.table.parts import draw_seat_number
from game.ui.widgets.buttons import button
from game.ui.widgets.paging import Pages
from game.ui.widgets.portraits import portrait
from game.ui.widgets.switches import segments
from game.ui.widgets.text_fitting import draw_name, largest_fitting

_LEVELS = {level: level.title() for level in LEVELS if level != "random"}
_ACROSS, _DOWN = 3, 4


def _role(player: Player) -> str:
    if player.level is not None:
        return f"Computer, {player.level}"
    return "Person, on a phone" if player.on_phone else "Person"


def _explain(ui: Frame, words: str, rect: FRect, colour: str = MUTED) -> None:
    ui.paragraph(words, rect, largest_fitting(ui, words, plain(18, colour), rect.size))


class SeatsScene(Scene):
    def __init__(
        self, app: App, session: Session, referee: Referee, changed: Callable[[], None]
    ) -> None:
        """On the way out, `changed` is called if any seat has."""
        super().__init__(app)
        self._session, self._referee, self._changed = session, referee, changed
        self._players, self._version = session.lineup.players, referee.version
        self._known, self._pages = KnownPeople(app), Pages(_ACROSS * _DOWN)
        self.parts = [self._pages]
        self._seat: int | None = None
        self._level, self._name, self._news, self._problem = STAND_IN_LEVEL, "", "", ""

    def back(self) -> None:
        self.app.pop()
        if self._referee.version != self._version:
            self._changed()

    def accept(self) -> None:
        if self._seat is None:
            self.back()
        elif not self._players[self._seat].is_person:
            self._sit_by_name(self._seat)

    def draw(self, ui: Frame) -> None:
        draw_heading(ui, "Who is leaving or arriving?", self.back)
        page = under_heading(ui)
        self._draw_seats(ui, FRect(page.topleft, (680, page.h)))
        side = FRect(page.x + 694, page.y, page.w - 694, page.h)
        panel(ui, side)
        inside = side.inflate(-48, -44)
        if self._seat is None:
            self._draw_welcome(ui, inside)
        elif self._players[self._seat].is_person:
            self._draw_leaving(ui, inside, self._seat)
        else:
            self._draw_arriving(ui, inside, self._seat)

    def _draw_seats(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        count, inside = len(self._players), rect.inflate(-24, -24)
        across = 1 if count <= 7 else 2
        down = ceil(count / across)
        inside.h = min(inside.h, down * 152)
        places = [place for side in row(inside, across) for place in column(side, down)]
        for seat, (place, player) in enumerate(zip(places, self._players, strict=False)):
            hovered = ui.spot(Hotspot(("seat", seat), place, partial(self._choose, seat)))
            ui.box(place, WELL, 10, YELLOW if seat == self._seat else STEEL if hovered else None)
            draw_seat_number(ui, seat, (place.x + 24, place.centery))
            face = min(104, place.h - 18)
            ui.put(portrait(player.portrait), (place.x + 48 + face / 2, place.centery), face)
            left, room = place.x + face + 58, place.w - face - 70
            if across == 1:
                offer = "Leave the game" if player.is_person else "Take this seat"
                at, room = (place.right - 44, place.centery), room - 190
                ui.text(offer, at, bold(19, YELLOW if hovered else MUTED), "right", 150)
                ui.icon("right", (place.right - 26, place.centery), 16, MUTED)
            draw_name(
                ui, player.name, (left, place.centery - 14), slab(21 if across > 1 else 25), room
            )
            role = bold(16, AQUA if player.is_person else PINK)
            ui.text(_role(player), (left, place.centery + 16), role, width=room)

    def _draw_welcome(self, ui: Frame, rect: FRect) -> None:
        ui.text("Choose a seat", (rect.x, rect.y + 16), slab(28, YELLOW), width=rect.w)
        words = (
            "Choose a person who is leaving, and the computer plays on for them. "
            "Choose a computer, and a latecomer takes over its cards."
        )
        _explain(ui, words, FRect(rect.x, rect.y + 48, rect.w, 150))
        if self._news:
            news = FRect(rect.x, rect.y + 220, rect.w, 120)
            ui.box(news, WELL, 10, AQUA)
            ui.paragraph(self._news, news.inflate(-30, -10), bold(22), "centre", middle=True)
        _draw_main_button(ui, rect, "Back to the game", self.back, "play", "done")

    def _draw_leaving(self, ui: Frame, rect: FRect, seat: int) -> None:
        name = self._players[seat].name
        draw_name(ui, f"{name} is leaving", (rect.x, rect.y + 16), slab(28, YELLOW), rect.w)
        words = (
            f"The computer plays on with the same cards, which stay hidden. "
            f"{name} can come back to this seat at any time."
        )
        _explain(ui, words, FRect(rect.x, rect.y + 48, rect.w, 150))
        ui.text("How well should it play?", (rect.x, rect.y + 236), slab(19))
        place, choose = FRect(rect.x, rect.y + 260, rect.w, 50), partial(setattr, self, "_level")
        segments(ui, "level", place, _LEVELS, self._level, choose, PINK, 19)
        leave = partial(self._leave, seat)
        _draw_main_button(ui, rect, "Hand over to the computer", leave, "robot", "leave")

    def _draw_arriving(self, ui: Frame, rect: FRect, seat: int) -> None:
        ui.text(f"Who takes seat {seat + 1}?", (rect.x, rect.y + 16), slab(28, YELLOW))
        words = self._problem or "They carry on with the computer's cards and score."
        colour = PINK if self._problem else MUTED
        _explain(ui, words, FRect(rect.x, rect.y + 48, rect.w, 60), colour)
        people, y = self._candidates(seat), rect.y + 130
        if people:
            ui.text("Played here before", (rect.x, y), slab(19))
            shown = self._pages.showing(people)
            self._pages.draw(ui, FRect(rect.right - 160, y - 16, 160, 32))
            grid = FRect(rect.x, y + 26, rect.w, _DOWN * 52 - 8)
            places = [place for line in column(grid, _DOWN) for place in row(line, _ACROSS)]
            for place, person in zip(places, shown, strict=False):
                draw_chip(ui, place, person, partial(self._sit, seat, person))
                y = place.bottom + 40
        ui.text("Someone new", (rect.x, y), slab(19))
        field, rename = FRect(rect.x, y + 24, rect.w, 44), partial(setattr, self, "_name")
        self.fields.draw(ui, "name", field, self._name, rename, "Name")
        sit = partial(self._sit_by_name, seat) if self._name.strip() else None
        _draw_main_button(ui, rect, "Take this seat", sit, "person", "sit")

    def _candidates(self, seat: int) -> list[Person]:
        """Whoever left this seat comes first."""
        session = self._session
        left = [it.before for it in session.handovers if it.seat == seat and it.before.is_person]
        people = [Person(it.name, it.portrait, it.key) for it in reversed(left)] + self._known.all
        by_name = {person.name: person for person in people}
        why_not = partial(why_not_sit, session.lineup, session.handovers, seat)
        return [person for name, person in by_name.items() if why_not(name) is None]

    def _choose(self, seat: int | None) -> None:
        self.fields.finish()
        self._seat, self._name, self._problem = seat, "", ""

    def _leave(self, seat: int) -> None:
        self._referee.set_controller(seat, self._level)
        self._news = f"The computer now plays for {self._players[seat].name}."
        self._choose(None)

    def _sit_by_name(self, seat: int) -> None:
        if name := printable(self._name).strip():
            known = (it for it in self._known.all if it.name.casefold() == name.casefold())
            self._sit(seat, next(known, Person(name, self._spare_face(seat))))

    def _spare_face(self, seat: int) -> str:
        """One that is nobody's, if there is one."""
        taken = {it.portrait for it in self._players} | {it.portrait for it in self._known.all}
        spare = (face for face in reversed(CHARACTERS) if face not in taken)
        return next(spare, self._players[seat].portrait)

    def _sit(self, seat: int, person: Person) -> None:
        try:
            self._referee.seat_latecomer(seat, person)
        except ValueError as problem:
            self._problem = str(problem)
            return
        player = self._players[seat]
        self._known.remember([person] if person in self._known.all else people_among([player]))
        self._news = f"{player.name} now has seat {seat + 1}."
        if self._referee.policy.out_of_turn:
            self._news += f" Their own key is {player.key.upper()}."
        self._choose(None)


def _draw_main_button(
    ui: Frame, rect: FRect, label: str, click: Callable[[], object] | None, icon: str, key: str
) -> None:
    place = FRect(rect.x, rect.bottom - 58, rect.w, 58)
    button(ui, place, label, click, YELLOW if click else PAPER, icon, 22, heavy=True, key=key)
