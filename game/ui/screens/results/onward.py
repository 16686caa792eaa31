"""Where a group can go from the results."""

from functools import partial

from game.host.handovers import group_after
from game.host.session import Session
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import Point
from game.ui.gfx.decor import tag
from game.ui.gfx.theme import AQUA, YELLOW
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.screens.evening.scoreboard_screen import next_deal, show_match_podium
from game.ui.screens.records.counting import counts
from game.ui.screens.records.standings import series_after
from game.ui.widgets.button_grid import Entry


def early_verdict(session: Session) -> str:
    """Empty for a game that the rules ended."""
    if (ending := session.ending) is None:
        return ""
    if ending.conceder is not None:
        return f"{session.lineup.players[ending.conceder].name} conceded."
    last_round = max(1, session.match.state.round)
    if counts(session):
        return f"The game was stopped in round {last_round}, and scored as it stood."
    return f"The game was stopped in round {last_round}, too early to count."


class Onward:
    def __init__(self, app: App, session: Session, rematch: Action) -> None:
        self._app, self._session, self._rematch = app, session, rematch
        self._group = group_after(session.lineup, session.handovers)
        self._series = series_after(session)

    def entries(self) -> list[Entry]:
        app, group, series = self._app, self._group, self._series
        first = Entry("rematch", "Rematch", "play", self._rematch, YELLOW)
        if group.attempt is not None:
            return [first]
        scores = app.link(routes.Scoreboard(self._session))
        if series is not None and not series.is_over:
            return [
                Entry("next deal", "Next deal", "play", app.link(next_deal(group, series)), YELLOW),
                Entry("scores", "Scores", "crown", scores, AQUA),
            ]
        if series is not None:
            podium = partial(show_match_podium, app, series)
            first = Entry("podium", "Match result", "star", podium, YELLOW)
        seats = app.link(routes.Setup(group.game, group.players, keeps_seats=True))
        tip = "Tonight's scores, and any game for the same people"
        return [
            first,
            Entry("scores", "Next game", "crown", scores, AQUA, tip),
            Entry("change seats", "Change seats", "swap", seats),
        ]

    def draw_deal_count(self, ui: Frame, at: Point) -> None:
        if (series := self._session.series) is not None:
            tag(ui, f"DEAL {series.next_deal} OF {series.deals}", at, AQUA, "right", 16)
