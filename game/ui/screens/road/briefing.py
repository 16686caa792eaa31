"""A scenario's card over another screen: for a dropped file, and at the table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.host.scenario import Scenario
from game.host.scenario_file import read_scenario, read_scenario_text
from game.host.session import Session
from game.storage.lineup import Attempt
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.decor import row
from game.ui.gfx.theme import AQUA, PAPER, WHITE, YELLOW
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.screens.road.scenario_card import STAR_STEP, draw_card
from game.ui.screens.road.starting import start_scenario
from game.ui.widgets.buttons import button

Choice = tuple[str, str, Action]
"""A button's key, its label and what it does."""


class BriefingScene(Popup):
    def __init__(
        self, app: App, scenario: Scenario, choices: Sequence[Choice], notes: Sequence[str] = ()
    ) -> None:
        """Enter makes the first choice."""
        super().__init__(app)
        self.scenario, self._choices, self._notes = scenario, choices, notes

    def accept(self) -> None:
        self._choices[0][2]()

    def draw(self, ui: Frame) -> None:
        scenario, stars = self.scenario, len(self.scenario.stars)
        height = 364 + 108 * bool(scenario.twist) + (18 + STAR_STEP * stars) * bool(stars)
        ui, rect = ui.centred(440, height)
        ui.box(rect.inflate(6, 6), PAPER, 17)
        room = draw_card(ui, rect, scenario, "Your mission", AQUA, (), self._notes)
        places = row(FRect(room.x, room.bottom - 48, room.w, 48), len(self._choices))
        for number, (key, label, click) in enumerate(self._choices):
            button(ui, places[number], label, click, WHITE if number else YELLOW, size=18, key=key)


def offer_file(app: App, path: Path) -> None:
    try:
        text = read_scenario_text(path)
    except ValueError as problem:
        app.tell(f"{path.name} cannot be played as a scenario. {problem}")
    else:
        play = partial(start_scenario, app, Attempt(text))
        choices = (("play", "Play", play), ("cancel", "Cancel", app.pop))
        app.push(BriefingScene(app, read_scenario(text), choices))


def show_mission(app: App, session: Session, scenario: Scenario) -> None:
    """With each star's count so far."""
    attempt = session.lineup.attempt
    assert attempt is not None
    counts = scenario.counts(session.match.view(scenario.seat), session.history)
    choices: list[Choice] = [("resume", "Resume", app.pop)]
    choices.append(("rules", "Rules", app.link(routes.Rules(scenario.game))))
    if attempt.stop:
        choices.append(("road", "The road", app.link(routes.Road(attempt.stop))))
    elif attempt.day:
        choices.append(("daily", "Calendar", app.link(routes.Daily(attempt.day))))
    app.push(BriefingScene(app, scenario, choices, [f"Now {count}" for count in counts]))
