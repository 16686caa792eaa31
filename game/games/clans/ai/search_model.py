"""What the search needs to know of Nuke!"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import repeat
from random import Random

from game.ai.search_model import SearchModel, Table
from game.core.match import View
from game.games.clans.ai.candidates import candidate_moves
from game.games.clans.ai.features import Standing, features, standings
from game.games.clans.ai.rollout_policy import calls, rollout_policy, wanted_by
from game.games.clans.ai.sampling import WorldSampler
from game.games.clans.rules import RULES
from game.games.clans.rules.moves import NUKE, Move
from game.games.clans.rules.state import State

_REMEMBERED = 4096
_LONG_GAME = {"goals_to_call": 3, "recycle_limit": 2}


class ClansSearchModel(SearchModel[State, Move]):
    rules = RULES
    iterations = 160
    min_z_score = 0.5
    samples = 48
    skill_turns = 1
    units = 16

    def candidates(self, view: View[State, Move]) -> Sequence[Move | None]:
        return candidate_moves(view)

    def rollout_moves(self, state: State, rng: Random) -> Iterator[Move]:
        return map(rollout_policy, repeat(state), repeat(rng))

    def out_of_turn_move(self, state: State, player: int, rng: Random) -> Move | None:
        seat = state.seats[player]
        ready = not seat.out and calls(state, player, wanted_by(seat).intersection(seat.held))
        return NUKE if ready else None

    def is_decisive(self, state: State) -> bool:
        return bool(state.callers)

    def tables(self) -> Sequence[Table]:
        return ((2, {}), (4, {}), (2, {}), (3, {}), (2, {}), (6, {}), (2, {}), (3, _LONG_GAME))

    def features(self, state: State) -> Sequence[Sequence[float] | None]:
        return [None if it is None else features(it) for it in standings(state)]

    def chances(self, state: State) -> list[float]:
        odds = [*map(self._odds, standings(state))]
        whole = sum(odds) or 1.0
        return [each / whole for each in odds]

    @cached_property
    def _odds(self) -> Callable[[Standing | None], float]:
        return lru_cache(_REMEMBERED)(lambda it: self.evaluation.odds(it and features(it)))

    def horizon(self, view: View[State, Move]) -> int:
        return 1

    def worlds(self, view: View[State, Move], rng: Random) -> Iterator[State]:
        return WorldSampler(view).worlds(rng)


SEARCH_MODEL = ClansSearchModel()
