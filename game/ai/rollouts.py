"""Playing a guessed world on, quickly, and saying how it stands."""

from collections.abc import Iterator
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
    apply, policy = model.rules.apply, model.rollout_policy
    moves = 0
    while (player := state.to_move) is not None and moves < _LONGEST_TURN:
        if begun and model.is_quiet(state):
            yield begun
            begun, moves = _out_of_turn_moves(model, state, player, rng), 0
        else:
            begun += _turns_in(apply(state, player, policy(state, rng)))
            moves += 1


def rollout(
    model: SearchModel[S, M],
    state: S,
    player: int,
    move: M | None,
    horizon: int,
    rng: Random,
    stalemate: float = _STALEMATE,
) -> float:
    """The player's prospects, from 0 to 1, some turns after this move. Uses the state up."""
    begun = 0 if move is None else _turns_in(model.rules.apply(state, player, move))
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
    sides = model.sides(state)
    if state.winners is not None:
        return stalemate / len(sides)
    chances = model.chances(state)
    ours = sum([chance for side, chance in zip(sides, chances, strict=True) if player in side])
    return ours + (1 - sum(chances)) * stalemate / len(sides)


def _out_of_turn_moves(model: SearchModel[S, M], state: S, on_turn: int, rng: Random) -> int:
    for player in clockwise(on_turn, state.players):
        move = model.out_of_turn_move(state, player, rng)
        if move is not None:
            begun = _turns_in(model.rules.apply(state, player, move))
            if begun or state.to_move != on_turn or not model.is_quiet(state):
                return begun
    return 0


def _turns_in(events: list[Event]) -> int:
    return [*map(type, events)].count(TurnBegan)
