"""The nation that a hint has begun to wear down, and what may have overtaken that."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.match import View
from game.games.nsnations.ai.reasons import name_of
from game.games.nsnations.ai.rollout_policy import planned_attacks, rollout_moves
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.previews import forecast
from game.games.nsnations.rules.state import State


class KnockoutPlan(NamedTuple):
    made: State
    target: int

    @property
    def card(self) -> str:
        return _rivals(self.made)[self.target]

    def moves(self, view: View[State, Move]) -> Sequence[Move] | None:
        """Its moment is the next turn's first attack, unless a later one goes there anyway."""
        state = view.state
        is_next_turn = state.round == self.made.round + 1 and state.turn == self.made.turn
        if not is_next_turn or state.fighting or next(rollout_moves(state)).verb != "attack":
            return None
        if _rivals(state).get(self.target) != self.card:
            waiting = [piece.card for piece in state.seats[1 - state.turn].safe_zone]
            return [] if self.card in waiting else None
        if any(move.target == self.target for move in planned_attacks(state)[1:]):
            return None
        return [it for it in view.legal_moves if it.verb == "attack" and it.target == self.target]

    def what_changed(self, view: View[State, Move], move: Move, names: Sequence[str]) -> str:
        state, opening = view.state, f"The plan was to wear down {name_of(self.card)}"
        if _rivals(state).get(self.target) != self.card:
            return f"{opening}, but it has been recalled."
        if move.verb == "end":
            return f"{opening}, but that now costs too much."
        if move.verb != "attack":
            return f"You can still attack {name_of(self.card)} after this."
        other = _rivals(state)[move.target or 0]
        if forecast(state, move).knocks_out:
            return f"{opening}, but you can now knock out {name_of(other)}."
        if _rivals(self.made).get(move.target or 0) != other:
            return f"{opening}, but {name_of(other)} has since been deployed."
        return f"{opening}, but after the last round's moves this does better."


def plan(view: View[State, Move], move: Move) -> KnockoutPlan | None:
    if move.verb != "attack" or forecast(view.state, move).knocks_out:
        return None
    return KnockoutPlan(view.state, move.target or 0)


def _rivals(state: State) -> dict[int, str]:
    return {slot: piece.card for slot, piece in state.seats[1 - state.turn].field.items()}
