"""Nuke!'s computer players. Both weigh their moves the same way; `easy` notices less."""

from random import Random

from game.ai.clans.heuristic_bot import decide
from game.ai.clans.heuristics import Heuristics
from game.core.match import View
from game.rules.clans.moves import NUKE, Move
from game.rules.clans.state import State

__all__ = ["easy", "normal"]

_EASY_NERVE_ON_TURN = 0.5
_EASY_NERVE_OFF_TURN = 0.1


def normal(view: View[State, Move], rng: Random) -> Move | None:
    return decide(Heuristics(view, sharp=True), view.legal_moves, rng)


def easy(view: View[State, Move], rng: Random) -> Move | None:
    """Reads no notebook, counts no cards, fights only a card that it can see, and calls late."""
    nerve = _EASY_NERVE_ON_TURN if view.to_move == view.player else _EASY_NERVE_OFF_TURN
    moves = view.legal_moves
    if rng.random() > nerve:
        moves = [move for move in moves if move != NUKE]
    return decide(Heuristics(view, sharp=False), moves, rng)
