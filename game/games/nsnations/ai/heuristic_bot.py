"""The order in which a turn is thought through, and how the two levels differ."""

from collections.abc import Sequence
from random import Random

from game.core.match import View
from game.games.nsnations.ai.answers import answer
from game.games.nsnations.ai.armies import armies
from game.games.nsnations.ai.attack_planner import AttackPlanner
from game.games.nsnations.ai.preparation import best_card, deployment, free_use, recall, sure_draw
from game.games.nsnations.rules.moves import END, Move
from game.games.nsnations.rules.state import State

_WIDTH = 12
_PATIENCE = 1.0


def normal(view: View[State, Move], rng: Random) -> Move:
    state, moves = view.state, view.legal_moves
    if state.question:
        return answer(state, state.question)
    return (
        sure_draw(state, moves)
        or best_card(state, moves, _PATIENCE, only_outnumbered=True)
        or deployment(state, moves)
        or recall(state, moves)
        or free_use(state, moves)
        or best_card(state, moves, _PATIENCE)
        or _planned_attack(state, moves)
        or END
    )


def easy(view: View[State, Move], rng: Random) -> Move:
    """Saves no card for later, never makes room, and lets each nation pick its own fight."""
    state, moves = view.state, view.legal_moves
    if state.question:
        return answer(state, state.question)
    return (
        sure_draw(state, moves)
        or deployment(state, moves)
        or free_use(state, moves)
        or best_card(state, moves, patience=0)
        or _impulsive_attack(state, moves, rng)
        or END
    )


def _assault(state: State, moves: Sequence[Move]) -> AttackPlanner | None:
    if all(move.verb != "attack" for move in moves):
        return None
    sides = armies(state)
    return AttackPlanner(state, state.turn, sides[state.turn], sides[1 - state.turn])


def _planned_attack(state: State, moves: Sequence[Move]) -> Move | None:
    planner = _assault(state, moves)
    return planner.best(_WIDTH).first if planner else None


def _impulsive_attack(state: State, moves: Sequence[Move], rng: Random) -> Move | None:
    """Any attack that does more good than harm, though a knockout in plain sight is taken."""
    planner = _assault(state, moves)
    if not planner:
        return None
    blows = [blow for it in planner.attackers for blow in planner.blows(it) if blow.move in moves]
    plans = [plan for blow in blows if (plan := planner.alone(blow)) and plan.gain > 0]
    knockouts = [plan for plan in plans if 0 in plan.left]
    return rng.choice(knockouts or plans).first if plans else None
