"""Nuke!'s race for Goal Cards, which nobody could see while it was run."""

from collections.abc import Sequence

from game.core.events import Event
from game.games.clans.rules.state import HAND_SIZE, State
from game.games.clans.words import log
from game.games.clans.words.story import STORY
from game.host.log import LogLine
from game.ui.table.score_history import ScoreHistory


class ClansScoreHistory(ScoreHistory[State]):
    measure = "Goal Cards"
    story = STORY

    def score(self, state: State, player: int) -> int | None:
        seat = state.seats[player]
        if seat.out:
            return 0
        # In mid-turn a hand holds cards that it cannot keep.
        return None if len(seat.hand) > HAND_SIZE and state.winners is None else len(seat.goals)

    def cause(self, events: Sequence[Event], side: Sequence[int]) -> LogLine:
        return log.cause(events, side)


SCORE_HISTORY = ClansScoreHistory()
