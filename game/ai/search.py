"""The one search: moves race each other through the same guessed worlds, and the slow drop out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf, sqrt
from operator import mul, sub
from random import Random
from time import monotonic
from typing import Generic

from game.ai.judgement import Judgement
from game.ai.rollouts import rollout
from game.core.match import View
from game.core.rules import M, S

_LAP = 8
"""How many worlds are played between looks at the standings."""
_HOPELESS = 2.5
"""A move this many standard errors behind the leader drops out."""
_TIE = 1e-9


@dataclass
class Runner(Generic[M]):
    move: M | None
    results: list[float] = field(default_factory=list)
    """The player's prospects in each world, in the same order for every runner."""

    def lead(self, other: "Runner[M]", errors: float) -> float:
        """The mean lead over another in the worlds that both played, plus some standard errors."""
        gaps = list(map(sub, self.results, other.results))
        count = len(gaps)
        if count < 2:
            return -inf
        mean: float = sum(gaps) / count
        variance = max(0.0, sum(map(mul, gaps, gaps)) / count - mean * mean)
        return mean + errors * sqrt(variance / (count - 1))


def best_move(
    judgement: Judgement[S, M], view: View[S, M], usual: M | None, rng: Random, until: float = inf
) -> M | None:
    """The `usual` move, unless another proves clearly better by the time `until` (monotonic)."""
    others = [move for move in judgement.candidates(view) if move != usual]
    if not others:
        return usual
    starts = judgement.head_starts(view, [usual, *others])
    first, *rest = race(judgement, view, starts, judgement.iterations, rng, until)
    best = max(rest, key=lambda runner: runner.lead(first, -judgement.doubt), default=None)
    return best.move if best and best.lead(first, -judgement.doubt) > _TIE else usual


def race(
    judgement: Judgement[S, M],
    view: View[S, M],
    head_starts: Mapping[M | None, float],
    iterations: int,
    rng: Random,
    until: float = inf,
    handicap: float = 0.0,
) -> list[Runner[M]]:
    """The first move, which is the yardstick, and those of the others that lasted the race.

    The `handicap` takes that share off the first move's odds of winning.
    """
    assert view.player is not None
    runners = [Runner(move) for move in head_starts]
    if len(runners) == 1:
        return runners
    first, horizon, luck = runners[0], judgement.horizon(view), Random()
    for number, world in enumerate(judgement.worlds(view, rng), start=1):
        if iterations <= 0 or monotonic() >= until:
            break
        seed = rng.getrandbits(32)
        for runner in runners:
            luck.seed(seed)
            result = rollout(judgement, world.clone(), view.player, runner.move, horizon, luck)
            if runner is first:
                result -= handicap * result * (1 - result)
            runner.results.append(result + head_starts[runner.move])
        iterations -= len(runners)
        if number % _LAP == 0 and number > _LAP:
            hopefuls = _hopefuls(runners)
            runners = [first, *(runner for runner in hopefuls if runner is not first)]
            if len(hopefuls) == 1:
                break
    return runners


def _hopefuls(runners: list[Runner[M]]) -> list[Runner[M]]:
    leader = max(runners, key=lambda runner: sum(runner.results))
    return [each for each in runners if each is leader or each.lead(leader, _HOPELESS) > _TIE]
