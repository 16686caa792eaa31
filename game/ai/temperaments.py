"""A temperament swaps a move for one that is more in character, when that costs little."""

from collections.abc import Callable
from math import inf
from random import Random
from typing import Any

from game.ai.game_ai import GameAI
from game.ai.move_traits import Traits
from game.ai.search import Candidate, compare_moves
from game.core.match import AnyView

_LIKINGS: dict[str, Callable[[Traits, int | None], int]] = {
    "vengeful": lambda move, grudge: grudge in move.hurts,
    "cautious": lambda move, grudge: move.cautious - move.gamble,
    "reckless": lambda move, grudge: move.gamble - move.cautious,
}
TEMPERAMENTS = tuple(_LIKINGS)

_HANDICAP = 0.1
"""The share of its odds of winning that a player will give up to act in character."""
_EFFORT = 3
"""A second thought takes this many times fewer iterations than a search."""


def in_character(
    ai: GameAI[Any, Any],
    view: AnyView,
    move: Any,
    temperament: str,
    grudge: int | None,
    rng: Random,
    until: float = inf,
) -> Any:
    def liking(option: Any) -> int:
        return _LIKINGS[temperament](
            Traits() if option is None else ai.traits(view, option), grudge
        )

    if (model := ai.search_model) is None:
        return move
    least = liking(move)
    liked = [option for option in model.candidates(view) if liking(option) > least]
    if not liked:
        return move
    priors = model.priors(view, [move, *liked])
    candidates = [Candidate(option, prior=prior) for option, prior in priors.items()]
    iterations = model.iterations // _EFFORT
    first, *rest = compare_moves(model, view, candidates, iterations, rng, until, _HANDICAP)
    best = max(rest, key=lambda candidate: candidate.lead(first, 0), default=None)
    return best.move if best and best.lead(first, 0) > 0 else move
