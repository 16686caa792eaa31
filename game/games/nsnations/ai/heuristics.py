"""How good the table looks for the player on turn, who has yet to attack."""

from typing import NamedTuple

from game.games.nsnations.ai.armies import Fighter, armies
from game.games.nsnations.ai.attack_planner import AttackPlanner
from game.games.nsnations.ai.card_values import (
    VICTORY,
    influence_rate,
    resting_worth,
    rounds_to_count,
    upkeep,
)
from game.games.nsnations.rules.apply import apply
from game.games.nsnations.rules.cards import NATIONS
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.previews import progress
from game.games.nsnations.rules.state import State

_WIDTH = 2
_FEAR = 0.8
_WORST_THREAT = 60.0
"""Facing defeat is bad, but not so bad that nothing else matters."""
_RESERVE = 0.5
_SHIELD = 2.5
_FORESIGHT = 6


class Estimate(NamedTuple):
    value: float
    doomed: tuple[int, ...] = ()
    """The slots that the opponent's best reply would empty."""


def evaluate(state: State) -> Estimate:
    """Counts this turn's best attacks, and the best reply of those who survive them."""
    me, rival = state.turn, 1 - state.turn
    if state.winners is not None:
        return Estimate(3 * VICTORY if me in state.winners else -3 * VICTORY)
    sides = armies(state)
    mine, theirs = sides[me], sides[rival]
    value = holdings(state, mine, theirs)
    if not state.ceasefire:
        plan = AttackPlanner(state, me, mine, theirs).best(_WIDTH)
        value += plan.gain
        theirs = [it for it, left in zip(theirs, plan.left, strict=True) if left]
    if (state.ceasefire and me == state.first) or _is_last_turn(state):
        return Estimate(value)
    reply = AttackPlanner(state, rival, theirs, mine).best(_WIDTH)
    doomed = tuple(it.slot for it, left in zip(mine, reply.left, strict=True) if not left)
    return Estimate(value - _FEAR * min(reply.gain, _WORST_THREAT), doomed)


def holdings(state: State, mine: list[Fighter], theirs: list[Fighter]) -> float:
    """The lead in nations and in the race, before any attack."""
    waiting = state.seats[state.turn].safe_zone
    value = _race(state) + _RESERVE * sum(
        [resting_worth(piece) for piece in waiting if piece.card in NATIONS]
    )
    value += sum([it.worth + _SHIELD * it.shield for it in mine])
    return value - sum([it.worth + _SHIELD * it.shield for it in theirs])


def after(state: State, move: Move) -> State:
    """Where a legal move leads. Not for a move that draws: a view's deck is face down."""
    twin = state.clone()
    apply(twin, state.turn, move)
    return twin


def _is_last_turn(state: State) -> bool:
    own, rival = state.seats
    return not (own.deck or rival.deck) and own.influence != rival.influence and not state.sudden


def _race(state: State) -> float:
    """How the player stands in the two ways of winning that the decks decide."""
    me, rival = state.turn, 1 - state.turn
    mine, theirs = progress(state, me), progress(state, rival)
    if mine.can_deck_out and not mine.deck:
        return VICTORY
    if theirs.can_deck_out and theirs.deck <= 1:
        return -VICTORY
    income = upkeep(state, me, "influence") - upkeep(state, rival, "influence")
    return influence_rate(state) * (mine.lead + income * min(_FORESIGHT, rounds_to_count(state)))
