"""What is offered after losses at a stop: advice, easier rivals, and at last a way round."""

from functools import partial

from pygame import FRect

from game.host.road import DETOUR_AFTER, EASIER_AFTER, Stop, road
from game.storage.lineup import Attempt
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.fonts import plain
from game.ui.gfx.theme import AQUA, MUTED
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.screens.road.profile import Profile
from game.ui.screens.road.scenario_card import draw_note
from game.ui.screens.road.starting import start_scenario
from game.ui.widgets.buttons import button, closable_panel

_LOCKED = "Offered after {losses} losses in a row."


class HelpScene(Popup):
    def __init__(self, app: App, stop: Stop) -> None:
        super().__init__(app)
        self._stop, self._profile = stop, Profile(app)

    def draw(self, ui: Frame) -> None:
        stop, journey = self._stop, self._profile.journey
        ui, rect = ui.centred(620, 372)
        room = closable_panel(ui, rect, "Roadside assistance", self.back).inflate(-12, 0)
        draw_note(ui, FRect(room.x, room.y + 14, room.w, 78), "ADVICE", stop.scenario.advice, True)
        easier = partial(start_scenario, self.app, Attempt(stop.text, stop.id, eased=True))
        may_ease = journey.record(stop.id).losses >= EASIER_AFTER
        offers = [
            ("lessons", "Lessons", "book", self.app.link(routes.Lessons(stop.scenario.game)),
             "Learn the game step by step. At the table, the bulb gives a hint."),
            ("easier", "Easier rivals", "down", easier if may_ease else None,
             "A win opens the road, but earns no stars." if may_ease
             else _LOCKED.format(losses=EASIER_AFTER)),
        ]  # fmt: skip
        if not journey.has_passed(stop.id) and stop != road().stops[-1]:
            may_skip = journey.may_skip(stop)
            words = "Open the road beyond, and come back when you like."
            words = words if may_skip else _LOCKED.format(losses=DETOUR_AFTER)
            offers += [("detour", "Take a detour", "skip", self._skip if may_skip else None, words)]
        for number, (key, label, icon, click, words) in enumerate(offers):
            place = FRect(room.x, room.y + 110 + 58 * number, 190, 46)
            button(ui, place, label, click, AQUA, icon, 18, key=key)
            note = FRect(place.right + 16, place.y, room.w - place.w - 16, place.h)
            ui.paragraph(words, note, plain(16, MUTED), middle=True)

    def _skip(self) -> None:
        self._profile.change(lambda person: setattr(person.record(self._stop.id), "skipped", True))
        self.app.open(routes.Road())
