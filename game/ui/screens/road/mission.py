"""A scenario's part in the game screen: its goals, and its outcome."""

from msgspec.structs import replace

from game.host.scenario_file import scenario_of
from game.host.session import Session
from game.ui.app import App
from game.ui.screens.road.briefing import show_mission
from game.ui.screens.road.outcome_screen import OutcomeScene
from game.ui.screens.road.starting import start_scenario


class Mission:
    """Does nothing in a game that has no scenario."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        scenario = scenario_of(session.lineup)
        is_theirs = scenario is not None and session.lineup.people == [scenario.seat]
        self.scenario = scenario if is_theirs else None

    def show_goals(self) -> None:
        assert self.scenario is not None
        show_mission(self._app, self._session, self.scenario)

    def show_outcome(self, verdict: str) -> None:
        if self.scenario:
            self._app.push(OutcomeScene(self._app, self._session, self.scenario, verdict))

    def try_again(self) -> None:
        assert self._session.lineup.attempt is not None
        start_scenario(self._app, replace(self._session.lineup.attempt, eased=False, day=""))
