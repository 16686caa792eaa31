"""Computer players. Each game describes its own in a `GameAI`."""

from dataclasses import dataclass
from math import inf
from random import Random
from time import monotonic
from typing import Any

import msgspec

from game.ai.game_ai import ai_for
from game.ai.sampling import QuickRandom
from game.ai.search import best_move
from game.ai.temperaments import in_character
from game.core.chance import digest
from game.core.errors import require
from game.core.match import AnyView
from game.core.options import is_whole
from game.core.wording import listed, quoted

LEVELS = ("random", "easy", "normal", "hard")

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
        rng, ai = seeded_by(view, self.seed), ai_for(view.rules.name)
        policy = ai.easy if self.level == "easy" else ai.normal
        move = _random(view, rng) if self.level == "random" else policy(view, rng)
        if self.level == "hard" and ai.search_model:
            move = best_move(ai.search_model, view, move, rng, until)
        if self.temperament:
            move = in_character(ai, view, move, self.temperament, self.grudge, rng, until)
        return move


def seeded_by(view: AnyView, seed: int) -> Random:
    """The same numbers for equal views, on any computer."""
    return QuickRandom(digest(msgspec.json.encode((hex(seed), view.player, view.state))))


def make_bot(level: str, seed: int) -> Bot:
    """A computer player for any of the games."""
    require(level in LEVELS, f"There is no level {quoted(level)}. Choose {listed(LEVELS, 'or')}.")
    require(is_whole(seed), f"The seed is a whole number, not {quoted(seed)}.")
    return Bot(level, seed)
