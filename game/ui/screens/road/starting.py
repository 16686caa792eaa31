"""Beginning a try at a scenario."""

import secrets

from game.host.scenario_file import read_scenario
from game.storage.lineup import Attempt, printable
from game.storage.saves import NAME_LENGTH
from game.ui import routes
from game.ui.app import App
from game.ui.screens.road.profile import Profile

_DEALS = 10**9


def start_scenario(app: App, attempt: Attempt, seed: int | None = None) -> None:
    """With no seed, each try is a new deal. A day's deal that begins here is practice."""
    scenario, profile = read_scenario(attempt.text), Profile(app)
    profile.switch_to(profile.name)
    seed = secrets.randbelow(_DEALS) if seed is None else seed
    try:
        session = scenario.session(profile.player(), seed, attempt)
    except ValueError as problem:
        app.tell(f"This scenario cannot be dealt. {problem}")
    else:
        session.name = printable(scenario.title, NAME_LENGTH)
        session.known_deal = bool(attempt.day)
        app.open(routes.Game(session, deal=scenario.position is None))
