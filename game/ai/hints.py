"""Advice on one decision: the move, why, and its odds beside the next best."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.ai import Bot
from game.ai.analysis import Odds, estimate, is_clearly_better, odds_of, sensible_moves
from game.ai.game_ai import Plan, ai_for
from game.core.match import AnyView


class Hint(NamedTuple):
    move: Any
    reason: str
    odds: Odds | None = None
    next_best: Odds | None = None
    is_toss_up: bool = False
    change: str = ""
    """Why this departs from the plan of an earlier hint, if it does."""
    plan: Plan[Any, Any] | None = None
    """To be passed in when this player next asks."""

    @property
    def verdict(self) -> str:
        """The odds as a sentence."""
        if self.odds is None:
            return ""
        best = percent(self.odds.chance)
        if self.next_best is None:
            return f"Your chance of winning is {best}."
        other = percent(self.next_best.chance)
        if self.is_toss_up:
            is_ahead = round(self.next_best.chance, 2) > round(self.odds.chance, 2)
            rival = "another move" if is_ahead else "the next best move"
            return f"It is a toss-up: {best} to win, against {other} for {rival}."
        return f"This gives you {best} to win, against {other} for the next best move."


def percent(chance: float) -> str:
    """Only what was certain in every guessed world reads as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def hint_for(view: AnyView, names: Sequence[str], plan: Plan[Any, Any] | None = None) -> Hint:
    """For the player to move. Unless another is clearly better, the planned move, or `hard`'s."""
    ai, move = ai_for(view.rules.name), Bot("hard", 0).choose(view)
    if ai.search_model is None:
        return Hint(move, ai.reason(view, move, names))
    planned = plan.moves(view) if plan else None
    found = estimate(view, [move, *sensible_moves(view), *(planned or ())])
    # A move that is there only to be compared with is never advised.
    advisable = {move, *ai.search_model.candidates(view), *(planned or ())}
    leader = next(it for it in found if it.move in advisable)
    expected = [it for it in found if it.move in (planned or ()) and leader.mean < 1]
    expected += [it for it in found if it.move == move]
    best = next((it for it in expected if not is_clearly_better(leader, it)), leader)
    other = next((it for it in found if it is not best), None)
    is_dropped = planned is not None and best.move not in planned
    return Hint(
        best.move,
        ai.reason(view, best.move, names),
        odds_of(best),
        odds_of(other) if other else None,
        other is not None and not is_clearly_better(best, other),
        plan.what_changed(view, best.move, names) if plan and is_dropped else "",
        ai.plan(view, best.move) or (plan if planned is None else None),
    )
