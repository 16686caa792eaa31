"""Adding a finished stop to a person's progress."""

from game.host.road import road
from game.host.scenario_file import scenario_of
from game.host.session import Session
from game.storage.progress import Progress


def counts_on_the_road(session: Session) -> bool:
    """Not if a seat changed hands, or it was played on from a replay, which shows every card."""
    attempt, scenario = session.lineup.attempt, scenario_of(session.lineup)
    if attempt is None or scenario is None or session.known_deal or session.handovers:
        return False
    return session.lineup.people == [scenario.seat] and road().stop(attempt.stop) is not None


def count_stop(progress: Progress, session: Session) -> None:
    attempt, scenario = session.lineup.attempt, scenario_of(session.lineup)
    assert attempt is not None and scenario is not None
    won, stars = scenario.outcome(session)
    progress.of(session.lineup.players[scenario.seat].name).record(attempt.stop).add(won, stars)
