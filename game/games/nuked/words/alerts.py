"""Who is within one settler of the goal, or ahead in the last round."""

from collections.abc import Iterator

from game.games.nuked.rules.cards import POINTS
from game.games.nuked.rules.state import State
from game.host.alerts import Alert

_BEST_SETTLER = max(POINTS.values())


def alerts(state: State) -> Iterator[Alert]:
    best = max(state.team_scores())
    for player in range(state.players):
        score = state.team_score(player)
        if score and (left := state.options.goal - score) <= _BEST_SETTLER:
            yield Alert(player, "winning", f"{left} to win!")
        elif state.round == state.options.round_limit and 0 < score == best:
            yield Alert(player, "winning", "Leads the last round!")
