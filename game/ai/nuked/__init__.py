"""Nuked's computer players: each tries its moves on a copy of its view, and judges the result."""

from random import Random

from game.ai.nuked.heuristic_bot import NukedView, choose
from game.ai.nuked.style import EASY, NORMAL
from game.rules.nuked.moves import Move

__all__ = ["easy", "normal"]


def easy(view: NukedView, rng: Random) -> Move | None:
    return choose(view, rng, EASY)


def normal(view: NukedView, rng: Random) -> Move | None:
    return choose(view, rng, NORMAL)
