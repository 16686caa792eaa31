"""Nuclear War's dwindling populations, and its dice."""

from collections.abc import Sequence
from typing import Any

from game.core.events import Event
from game.games.nuclear_war.rules.cards import CARDS
from game.games.nuclear_war.rules.events import PopulationChanged, Rolled
from game.games.nuclear_war.rules.fallout import CHART
from game.games.nuclear_war.rules.state import State
from game.games.nuclear_war.words.captions import MISHAPS
from game.games.nuclear_war.words.story import STORY
from game.host.log import LogLine, Who, line
from game.ui.table.score_history import Band, ScoreHistory


class NuclearWarScoreHistory(ScoreHistory[State]):
    measure = "Population, in millions"
    story = STORY
    bands = tuple(Band(row.name, row.span, range(row.low, row.high + 1)) for row in CHART)

    def score(self, state: State, player: int) -> int:
        return state.seats[player].population

    def colours(self, table: Any) -> list[str]:
        return [table.display.colour(player) for player in range(table.state.players)]

    def cause(self, events: Sequence[Event], side: Sequence[int]) -> LogLine | None:
        own = [it for it in events if isinstance(it, PopulationChanged) and it.seat in side]
        if not own:
            return None
        most = max(own, key=lambda event: abs(event.change))
        if most.cause not in CARDS:
            return line(MISHAPS[most.cause]) if most.cause in MISHAPS else None
        name = CARDS[most.cause].name
        if most.other is None or most.other in side or most.change > 0:
            return line("{card}", card=name)
        return line("{card} from {player}", card=name, player=Who(most.other))

    def roll(self, event: Event) -> int | None:
        return event.blast.roll if isinstance(event, Rolled) else None
