"""What the search needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from inspect import getfile
from pathlib import Path
from random import Random
from typing import Any, Generic

import msgspec

from game.ai.evaluation import Evaluation
from game.core.match import View
from game.core.rules import M, Rules, S

Table = tuple[int, Mapping[str, Any]]


class SearchModel(ABC, Generic[S, M]):
    rules: Rules[S, M]
    iterations: int
    """The most rollouts that one decision may take."""
    most_worlds: int | None = None
    """Of one decision, where a few are known to be enough."""
    most_moves: int | None = None
    """How many of the most promising by `follow_ups` are compared with the usual one."""
    samples = 64
    """How many worlds the stated odds of a move are taken from."""
    skill_turns = 0
    """Skill is judged this far past the odds, where they would flatter the search's choices."""
    own_odds = 1.0
    """Stated odds are multiplied by this, where the guesses at rivals' hands are too gloomy."""
    min_z_score = 1.0
    """By how many standard errors a move must beat `normal`'s to be played instead."""
    min_lead = 0.003
    """And by how much. The evaluation errs alike in every world, so a tiny lead is no evidence."""
    can_stall = False
    """Whether a game can end with no winner."""
    units = 0
    """How many units the evaluation is fitted with. Each costs as much as the plain sum."""

    @abstractmethod
    def candidates(self, view: View[S, M]) -> Sequence[M | None]:
        """The sensible moves. `None` lets an out-of-turn move go by; `normal`'s is always tried."""

    @abstractmethod
    def rollout_moves(self, state: S, rng: Random) -> Iterator[M]:
        """Quick, legal moves for whoever is to move, from what they may know.

        Each is made on the state before the next is asked for.
        """

    @abstractmethod
    def features(self, state: S) -> Sequence[Sequence[float] | None]:
        """What tells the prospects of each side, or `None` for one that is out.

        Of two sides, one may tell of both, and the other be empty.
        """

    @abstractmethod
    def horizon(self, view: View[S, M]) -> int:
        """How many turns begin in a rollout before it is evaluated."""

    def priors(self, view: View[S, M], moves: Sequence[M | None]) -> Mapping[M | None, float]:
        """A second opinion, added to each move's prospects. Any move but the first may be cut."""
        return dict.fromkeys(moves, 0.0)

    def follow_ups(
        self, view: View[S, M], moves: Sequence[M | None]
    ) -> Mapping[M | None, Sequence[M]]:
        """The rest of the turn that a rollout plays after each move, the most promising first."""
        return dict.fromkeys(moves, ())

    def is_settled(self, view: View[S, M]) -> bool:
        """Whether the result is so sure that other moves are not worth the time."""
        return False

    def out_of_turn_move(self, state: S, player: int, rng: Random) -> M | None:
        """Like `rollout_moves`, for the move that is offered as another's turn begins."""
        return None

    def is_quiet(self, state: S) -> bool:
        """Whether a turn that has begun can be evaluated yet."""
        return True

    def sides(self, state: S) -> int:
        """How many there are. A player's side is their number modulo this."""
        return state.players

    def chances(self, state: S) -> list[float]:
        """Each side's chance of winning, in a game that is not over."""
        return self.evaluation.chances(self.features(state), self.can_stall)

    def even_share(self, state: S) -> float:
        """Each side's chance before the deal, among equals."""
        return 1 / self.sides(state)

    def worlds(self, view: View[S, M], rng: Random) -> Iterator[S]:
        """Endless guesses at the whole truth, each as often as it is likely."""
        while True:
            yield view.sample(rng).state

    def odds_sampling(self, view: View[S, M], rng: Random) -> tuple[Iterator[S], int, int]:
        """The worlds that stated odds are taken from, how many, and the horizon.

        A shortcut that errs alike for every move does a search no harm, but makes the odds wrong.
        """
        return self.worlds(view, rng), self.samples, self.horizon(view)

    def is_decisive(self, state: S) -> bool:
        """Whether self-play leaves the move to `normal`, as a quick one would mislead the fit."""
        return False

    def tables(self) -> Sequence[Table]:
        """The players and options that self-play takes in turn, to fit the evaluation."""
        return (2, {}), (2, {}), (3, {}), (4, {})

    @property
    def weights_path(self) -> Path:
        return Path(getfile(type(self))).with_name("weights.json")

    @cached_property
    def evaluation(self) -> Evaluation:
        return msgspec.json.decode(self.weights_path.read_bytes(), type=Evaluation)
