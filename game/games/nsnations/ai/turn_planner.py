"""Whole turns: a retreat or a change of target is only as good as the moves that follow it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from game.core.match import Match
from game.games.nsnations.ai.candidates import candidate_moves
from game.games.nsnations.ai.rollout_policy import rollout_moves
from game.games.nsnations.rules import RULES
from game.games.nsnations.rules.apply import apply
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import State


class Turn(NamedTuple):
    chance: float
    moves: Sequence[Move]
    """To its end, with the opponent's answers."""


class TurnPlanner:
    """It works in one guessed world. `judge` gives the planner's chance once a turn is over."""

    def __init__(self, world: State, judge: Callable[[State], float]) -> None:
        self._world, self._judge, self._player = world, judge, world.turn
        self._judged: dict[bytes, float] = {}

    def best_after(self, first: Move) -> Turn:
        """The usual turn after this move, or the best that departs from it once."""
        usual = self._finished(self._world.clone(), [], first)
        return max([usual, *self._departures(usual.moves)], key=lambda turn: turn.chance)

    def _departures(self, usual: Sequence[Move]) -> Iterator[Turn]:
        state = self._world.clone()
        for count, move in enumerate(usual):
            if count and not state.pending:
                for other in candidate_moves(Match(RULES, state).view(self._player)):
                    if other != move:
                        yield self._finished(state.clone(), usual[:count], other)
            _make(state, move)

    def _finished(self, state: State, made: Sequence[Move], move: Move) -> Turn:
        moves, usual = [*made, move], rollout_moves(state)
        _make(state, move)
        while state.winners is None and state.turn == self._player:
            moves.append(next(usual))
            _make(state, moves[-1])
        # The same attacks in another order come to the same end.
        key = msgspec.msgpack.encode((state.seats, state.winners))
        if key not in self._judged:
            self._judged[key] = self._judge(state)
        return Turn(self._judged[key], moves)


def _make(state: State, move: Move) -> None:
    assert state.to_move is not None
    apply(state, state.to_move, move)
