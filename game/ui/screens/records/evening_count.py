"""Adding a finished game to the evening."""

from collections.abc import Callable
from datetime import datetime

from game.host.handovers import group_after
from game.host.session import Session
from game.storage.evening import Evening
from game.ui.screens.records.standings import result_of, series_after


def addition_for(session: Session) -> Callable[[Evening], None]:
    result, series, now = result_of(session), series_after(session), datetime.now().astimezone()
    table = group_after(session.lineup, session.handovers)
    return lambda evening: evening.add(result, table, series, now)
