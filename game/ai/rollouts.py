"""Playing a guessed world on, quickly, and saying how it stands."""

from collections.abc import Iterator, Sequence
from operator import countOf
from random import Random

from game.ai.search_model import SearchModel
from game.core.events import Event, TurnBegan
from game.core.rules import M, S
from game.core.zones import clockwise

_LONGEST_TURN = 200
_STALEMATE = 0.8
"""What a game that nobody wins is worth, as a share of an even chance."""


def turns(model: SearchModel[S, M], state: S, rng: Random, begun: int = 0) -> Iterator[int]:
    """Play on. At the first quiet moment of each turn, yield how many more turns have begun."""
    apply, policy = model.rules.apply, model.rollout_moves(state, rng)
    moves = 0
    while (player := state.to_move) is not None and moves < _LONGEST_TURN:
        if begun and model.is_quiet(state):
            yield begun
            begun, moves = _out_of_turn_moves(model, state, player, rng), 0
        else:
            begun += _turns_in(apply(state, player, next(policy)))
            moves += 1


def rollout(
    model: SearchModel[S, M],
    state: S,
    player: int,
    move: M | None,
    horizon: int,
    rng: Random,
    follow_up: Sequence[M] = (),
    stalemate: float = _STALEMATE,
) -> float:
    """The player's prospects, from 0 to 1, some turns after this move. Uses the state up.

    The `follow_up` is played for as long as it is legal in this world.
    """
    begun = 0 if move is None else _turns_in(model.rules.apply(state, player, move))
    for planned in follow_up:
        if (mover := state.to_move) is None or planned not in model.rules.legal_moves(state, mover):
            break
        begun += _turns_in(model.rules.apply(state, mover, planned))
    if begun < horizon or not model.is_quiet(state):
        for count in turns(model, state, rng, begun):
            horizon -= count
            if horizon <= 0:
                break
    return utility(model, state, player, stalemate)


def utility(
    model: SearchModel[S, M], state: S, player: int, stalemate: float = _STALEMATE
) -> float:
    """With a `stalemate` of 0, this is the chance of winning."""
    if state.winners:
        return float(player in state.winners)
    if state.winners is not None:
        return stalemate / model.sides(state)
    chances = model.chances(state)
    return chances[player % len(chances)] + (1 - sum(chances)) * stalemate / len(chances)


def _out_of_turn_moves(model: SearchModel[S, M], state: S, on_turn: int, rng: Random) -> int:
    for player in clockwise(on_turn, state.players):
        move = model.out_of_turn_move(state, player, rng)
        if move is not None:
            begun = _turns_in(model.rules.apply(state, player, move))
            if begun or state.to_move != on_turn or not model.is_quiet(state):
                return begun
    return 0


def _turns_in(events: list[Event]) -> int:
    return countOf(map(type, events), TurnBegan)
