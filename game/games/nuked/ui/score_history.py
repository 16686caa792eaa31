"""Nuked's race for points."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.events import Event, Moved
from game.games.nuked.rules.cards import CARDS, FATES
from game.games.nuked.rules.events import Acted, FateDrawn, Nuked
from game.games.nuked.rules.state import State
from game.games.nuked.ui.teams import colour_of
from game.host.log import LogLine, says
from game.ui.table.score_history import ScoreHistory

if TYPE_CHECKING:
    from game.games.nuked.ui.table import NukedTable


class NukedScoreHistory(ScoreHistory[State]):
    measure = "Points"

    def score(self, state: State, player: int) -> int:
        return state.team_score(player)

    def goal(self, state: State) -> int:
        return state.options.goal

    def colours(self, table: "NukedTable") -> list[str]:
        return [colour_of(table.state, player) for player in range(table.state.players)]

    def cause(self, events: Sequence[Event], side: Sequence[int]) -> LogLine | None:
        for event in reversed(events):
            match event:
                case Nuked() if event.player in side:
                    return says("A NUKE fell on ", event.player)
                case Moved(why="emp"):
                    return says("The EMP went off")
                case FateDrawn():
                    return says(f"FATE: {FATES[event.card].name}")
                case Acted() if card := CARDS.get(event.move.card or ""):
                    if card.kind == "settler" and event.player in side:
                        return says(f"{card.name} moved in")
                    if event.move.verb != "discard":
                        return says(event.player, f" played {card.name}")
        return None


SCORE_HISTORY = NukedScoreHistory()
