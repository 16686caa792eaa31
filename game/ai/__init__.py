"""Computer players. Each game describes its own in a `GameAI`."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from random import Random
from time import monotonic
from typing import Any

import msgspec

from game.ai.search import best_move
from game.ai.search_model import search_model_for
from game.ai.temperaments import in_character
from game.core.chance import digest
from game.core.errors import require
from game.core.match import AnyView
from game.core.options import is_whole
from game.core.wording import listed, quoted
from game.rules import module_for

LEVELS = ("random", "easy", "normal", "hard")

Policy = Callable[[AnyView, Random], Any]
"""Picks one of the view's legal moves, or `None` to let an out-of-turn move go by."""

_RANDOM_EAGERNESS = 0.1


def _random(view: AnyView, rng: Random) -> Any:
    if view.to_move != view.player and rng.random() > _RANDOM_EAGERNESS:
        return None
    return rng.choice(view.legal_moves)


@dataclass(frozen=True)
class Bot:
    """Keeps no memory: its choice depends on nothing but these fields and the view."""

    level: str
    seed: int
    temperament: str = ""
    """One of `TEMPERAMENTS`, or none."""
    grudge: int | None = None
    """The player who last harmed it."""
    deadline: float | None = None
    """The seconds after which a search is cut short. Without one, a seed always repeats."""

    def choose(self, view: AnyView) -> Any:
        moves = view.legal_moves
        if not moves:
            return None
        if len(moves) == 1 and view.to_move == view.player:
            return moves[0]
        until = inf if self.deadline is None else monotonic() + self.deadline
        rng = self._rng(view)
        move = self._policy(view)(view, rng)
        if self.level == "hard":
            move = best_move(search_model_for(view.rules.name), view, move, rng, until)
        if self.temperament:
            move = in_character(view, move, self.temperament, self.grudge, rng, until)
        return move

    def _policy(self, view: AnyView) -> Policy:
        if self.level == "random":
            return _random
        players = module_for(view.rules.name, __name__)
        policy: Policy = players.easy if self.level == "easy" else players.normal
        return policy

    def _rng(self, view: AnyView) -> Random:
        seen = msgspec.json.encode((hex(self.seed), view.player, view.state))
        return Random(digest(seen))


def make_bot(level: str, seed: int) -> Bot:
    """A computer player for any of the games."""
    require(level in LEVELS, f"There is no level {quoted(level)}. Choose {listed(LEVELS, 'or')}.")
    require(is_whole(seed), f"The seed is a whole number, not {quoted(seed)}.")
    return Bot(level, seed)
