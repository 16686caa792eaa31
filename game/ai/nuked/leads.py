"""`normal`'s opinion of some moves, as a head start for the search."""

from collections.abc import Sequence

from game.ai.nuked.choice import FREE_STRIKES, NukedView, gain_from_fate
from game.ai.nuked.judge import Judge, as_points
from game.ai.nuked.odds import Odds
from game.ai.nuked.outcomes import after_move
from game.ai.nuked.style import NORMAL
from game.rules.nuked.moves import FATE, Move

_TRUST = 0.009
"""How far a point of `normal`'s judgement moves the logarithm of the odds."""
_LEAST_DOUBT = 0.05


def judged_leads(
    view: NukedView, moves: Sequence[Move | None]
) -> tuple[dict[Move | None, float], float]:
    """Each move's lead over the first in `normal`'s points, and what a point is in chances."""
    state, player = view.state, view.player
    assert player is not None
    judge = Judge(state, player, Odds(view.unseen), NORMAL)
    chance = judge.chance(state)
    now = as_points(chance)
    points: dict[Move | None, float] = {
        move: as_points(after_move(judge, state, player, move)) if move else now
        for move in moves
        if move != FATE
    }
    strikes = [move for move in points if move and move.verb in FREE_STRIKES]
    best = max([points[move] for move in points if move not in strikes], default=now)
    # What leaves the turn's play still to come is worth its own gain on top of the best play.
    for move in strikes:
        points[move] += best - now
    if FATE in moves:
        points[FATE] = best + gain_from_fate(view, judge)
    leads = {move: points[move] - points[moves[0]] for move in moves}
    rate = _TRUST * max(chance * (1 - chance), _LEAST_DOUBT)
    return leads, rate
