"""The one search: moves are played in the same guessed worlds, and the worst drop out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import dist, inf, sqrt
from operator import sub
from random import Random
from time import monotonic
from typing import Generic

from game.ai.rollouts import rollout
from game.ai.sampling import Luck
from game.ai.search_model import SearchModel
from game.core.match import View
from game.core.rules import M, S

_BATCH = 8
"""How many worlds are played between looks at the standings."""
_PRUNING_Z_SCORE = 2.5
"""A move this many standard errors behind the leader drops out."""
_TIE = 1e-9


@dataclass
class Candidate(Generic[M]):
    move: M | None
    follow_up: Sequence[M] = ()
    prior: float = 0.0
    results: list[float] = field(default_factory=list)
    """The player's prospects in each world, in the same order for every candidate."""

    @property
    def mean(self) -> float:
        return sum(self.results) / len(self.results)

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        count = len(self.results)
        return dist(self.results, [self.mean] * count) / sqrt(count * (count - 1))

    def lead(self, other: "Candidate[M]", errors: float) -> float:
        """The mean lead over another in the worlds that both played, plus some standard errors."""
        gaps = Candidate(self.move, results=list(map(sub, self.results, other.results)))
        return gaps.mean + errors * gaps.error if len(gaps.results) > 1 else -inf


def best_move(
    model: SearchModel[S, M], view: View[S, M], usual: M | None, rng: Random, until: float = inf
) -> M | None:
    """The `usual` move, unless another proves clearly better by the time `until` (monotonic)."""
    others = [move for move in model.candidates(view) if move != usual]
    if not others:
        return usual
    priors = model.priors(view, [usual, *others])
    if len(priors) == 1 or monotonic() >= until:
        return usual
    follow_ups = model.follow_ups(view, list(priors))
    kept = [usual, *[move for move in follow_ups if move != usual][: model.most_moves]]
    candidates = [Candidate(move, follow_ups[move], priors[move]) for move in kept]
    first, *rest = compare_moves(model, view, candidates, model.iterations, rng, until)
    best = max(rest, key=lambda candidate: candidate.lead(first, -model.min_z_score), default=None)
    return best.move if best and best.lead(first, -model.min_z_score) > model.min_lead else usual


def compare_moves(
    model: SearchModel[S, M],
    view: View[S, M],
    candidates: list[Candidate[M]],
    iterations: int,
    rng: Random,
    until: float = inf,
    handicap: float = 0.0,
) -> list[Candidate[M]]:
    """The first move, which is the yardstick, and those of the others that were not pruned.

    The `handicap` takes that share off the first move's odds of winning.
    """
    assert view.player is not None
    if len(candidates) == 1:
        return candidates
    first, horizon, luck = candidates[0], model.horizon(view), Luck()
    for number, world in enumerate(islice(model.worlds(view, rng), model.most_worlds), start=1):
        if iterations <= 0 or monotonic() >= until:
            break
        seed = rng.getrandbits(32)
        for candidate in candidates:
            luck.seed(seed)
            state = world if candidate is candidates[-1] else world.clone()
            result = rollout(
                model, state, view.player, candidate.move, horizon, luck, candidate.follow_up
            )
            if candidate is first:
                result -= handicap * result * (1 - result)
            candidate.results.append(result + candidate.prior)
        iterations -= len(candidates)
        if number % _BATCH == 0 and number > _BATCH:
            kept = _not_pruned(candidates)
            candidates = [first, *(candidate for candidate in kept if candidate is not first)]
            if len(kept) == 1:
                break
    return candidates


def _not_pruned(candidates: list[Candidate[M]]) -> list[Candidate[M]]:
    leader = max(candidates, key=lambda candidate: sum(candidate.results))
    return [
        each for each in candidates if each is leader or each.lead(leader, _PRUNING_Z_SCORE) > _TIE
    ]
