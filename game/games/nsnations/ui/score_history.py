"""NSNations' race for Influence."""

from collections.abc import Sequence
from typing import Any

from game.core.events import Event
from game.core.wording import listed
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.events import InfluenceChanged, KnockedOut
from game.games.nsnations.rules.state import State
from game.games.nsnations.words.story import STORY
from game.host.log import LogLine, line
from game.ui.table.score_history import ScoreHistory


class NSNationsScoreHistory(ScoreHistory[State]):
    measure = "Influence"
    story = STORY

    def score(self, state: State, player: int) -> int:
        return state.seats[player].influence

    def colours(self, table: Any) -> list[str]:
        return [table.display.colour(player) for player in range(table.state.players)]

    def cause(self, events: Sequence[Event], side: Sequence[int]) -> LogLine | None:
        fallen = [it.card for it in events if isinstance(it, KnockedOut) and it.player not in side]
        if fallen:
            return line("Knocked out {cards}", cards=listed(CARDS[card].name for card in fallen))
        own = (it for it in events if isinstance(it, InfluenceChanged) and it.player in side)
        for event in own:
            if event.source in CARDS:
                return line("{card}", card=CARDS[event.source].name)
        return None


SCORE_HISTORY = NSNationsScoreHistory()
