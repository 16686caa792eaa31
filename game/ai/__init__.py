"""Computer players. Each game has a package here with its judgement: `easy` and `normal`."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from random import Random
from typing import Any

import msgspec

from game.core.errors import require
from game.core.match import AnyView
from game.core.options import is_whole
from game.core.wording import listed, quoted
from game.rules import module_for

LEVELS = ("random", "easy", "normal")

Policy = Callable[[AnyView, Random], Any]
"""Picks one of the view's legal moves, or `None` to let an out-of-turn move go by."""

_RANDOM_EAGERNESS = 0.1


def _random(view: AnyView, rng: Random) -> Any:
    if view.to_move != view.player and rng.random() > _RANDOM_EAGERNESS:
        return None
    return rng.choice(view.legal_moves)


@dataclass(frozen=True)
class Bot:
    """Keeps no memory: its choice depends on nothing but its level, its seed and the view."""

    level: str
    seed: int

    def choose(self, view: AnyView) -> Any:
        moves = view.legal_moves
        if not moves:
            return None
        if len(moves) == 1 and view.to_move == view.player:
            return moves[0]
        return self._policy(view)(view, self._rng(view))

    def _policy(self, view: AnyView) -> Policy:
        if self.level == "random":
            return _random
        policy: Policy = getattr(module_for(view.rules.name, __name__), self.level)
        return policy

    def _rng(self, view: AnyView) -> Random:
        seen = msgspec.json.encode((hex(self.seed), view.player, view.state))
        return Random(int.from_bytes(blake2b(seen, digest_size=8).digest(), "big"))


def make_bot(level: str, seed: int) -> Bot:
    """A computer player for any of the games."""
    require(level in LEVELS, f"There is no level {quoted(level)}. Choose {listed(LEVELS, 'or')}.")
    require(is_whole(seed), f"The seed is a whole number, not {quoted(seed)}.")
    return Bot(level, seed)
