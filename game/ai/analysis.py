"""A player's chance of winning after each move, from nothing but their view."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from game.ai import Bot, seeded_by
from game.ai.game_ai import ai_for
from game.ai.rollouts import rollout
from game.ai.sampling import Luck
from game.ai.search import Candidate
from game.ai.search_model import SearchModel
from game.core.errors import IllegalMove
from game.core.match import AnyView

_MOST_MOVES = 6
_CLEAR_Z_SCORE = 2.0
LEAST_LEAD = 0.015
"""The evaluation errs alike in every guessed world, so a smaller lead is no evidence."""


@dataclass(frozen=True)
class Odds:
    move: Any
    chance: float
    """Of winning after the move, from 0 to 1."""
    error: float
    """The standard error of the chance."""


def analyse(view: AnyView, moves: Iterable[Any] | None = None) -> list[Odds]:
    """The odds after these moves, or else the sensible ones, best first."""
    if moves is None:
        moves = sensible_moves(view)
    legal = [_accepted(view, move) for move in ([moves] if isinstance(moves, str) else moves)]
    return [odds_of(candidate) for candidate in estimate(view, legal)]


def odds_of(candidate: Candidate[Any]) -> Odds:
    return Odds(candidate.move, candidate.mean, candidate.error)


def is_clearly_better(one: Candidate[Any], other: Candidate[Any]) -> bool:
    return one.mean - other.mean >= LEAST_LEAD and one.lead(other, -_CLEAR_Z_SCORE) > 0


def model_for(name: str) -> SearchModel[Any, Any]:
    if (model := ai_for(name).search_model) is None:
        raise ValueError("This game's computer players cannot work out odds.")
    return model


def sensible_moves(view: AnyView) -> list[Any]:
    """`normal`'s move and the search's candidates. If that leaves no choice, a few others too."""
    if not view.legal_moves:
        return []
    moves = [Bot("normal", 0).choose(view), *model_for(view.rules.name).candidates(view)]
    if len({*moves}) < 2:
        moves += seeded_by(view, 0).sample(view.legal_moves, len(view.legal_moves))[:_MOST_MOVES]
    return [move for move in dict.fromkeys(moves) if move is not None]


def estimate(
    view: AnyView,
    moves: Sequence[Any],
    effort: float = 1.0,
    seed: int = 0,
    plans: bool = False,
    more_turns: int = 0,
) -> list[Candidate[Any]]:
    """Each move's chance of winning in the same guessed worlds, best first.

    A move's figures do not depend on which others are asked about. `None` makes no move.
    With `plans`, each move is followed by the best rest of the turn, and not by the usual one.
    """
    if view.player is None or not moves:
        return []
    model, moves = model_for(view.rules.name), list(dict.fromkeys(moves))
    follow_ups = model.follow_ups(view, moves) if plans else {}
    candidates = [Candidate(move, follow_ups.get(move, ())) for move in moves]
    rng, luck = seeded_by(view, seed), Luck()
    worlds, samples, horizon = model.odds_sampling(view, rng)
    horizon += more_turns
    for world in islice(worlds, max(2, round(samples * effort))):
        luck_seed = rng.getrandbits(32)
        for each in candidates:
            luck.seed(luck_seed)
            chance = rollout(
                model, world.clone(), view.player, each.move, horizon, luck, each.follow_up, 0.0
            )
            each.results.append(chance / (chance + (1 - chance) / model.own_odds))
    return sorted(candidates, key=lambda each: -each.mean)


def _accepted(view: AnyView, move: object) -> Any:
    if view.player is None:
        raise IllegalMove(view.why_not(move))
    return view.rules.accept(view.state, view.player, move, view.legal_moves)
