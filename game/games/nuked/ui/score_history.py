"""Nuked's race for points."""

from collections.abc import Sequence

from game.core.events import Event
from game.games.nuked.rules.state import State
from game.games.nuked.ui.teams import colour_of
from game.games.nuked.words.log import cause
from game.games.nuked.words.story import STORY
from game.host.log import LogLine
from game.ui.table.base import Table
from game.ui.table.score_history import ScoreHistory


class NukedScoreHistory(ScoreHistory[State]):
    measure = "Points"
    story = STORY

    def score(self, state: State, player: int) -> int:
        return state.team_score(player)

    def goal(self, state: State) -> int:
        return state.options.goal

    def colours(self, table: Table[State]) -> list[str]:
        return [colour_of(table.state, player) for player in range(table.state.players)]

    def cause(self, events: Sequence[Event], side: Sequence[int]) -> LogLine | None:
        return cause(events, side)


SCORE_HISTORY = NukedScoreHistory()
