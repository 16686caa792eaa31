"""The warhead that a hint has laid a carrier for, and what may have overtaken it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.match import View
from game.games.nuclear_war.rules.cards import CARDS, CARRIERS, MEGATONS, can_take
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.state import Commit, Plan, State


class WarheadPlan(NamedTuple):
    made: View[State, Move]
    carrier: str
    warhead: str

    def moves(self, view: View[State, Move]) -> Sequence[Move] | None:
        state = view.state
        if not isinstance(state.question, Plan | Commit) or state.round > self.made.state.round + 1:
            return None
        if state.seats[state.question.seat].face_down[-1:] != [self.carrier]:
            return None
        return [it for it in view.legal_moves if it.verb == "place" and it.card == self.warhead]

    def what_changed(self, view: View[State, Move], move: Move, names: Sequence[str]) -> str:
        assert view.player is not None
        size, before = MEGATONS[self.warhead], self.made.state
        if not self.moves(view):
            return f"The plan was your {size} Mt warhead, which you no longer hold."
        if move.verb != "place":
            return f"You can still lay your {size} Mt warhead after this."
        if move.card not in before.seats[view.player].cards:
            drawn = CARDS[move.card].name
            return f"The plan was your {size} Mt warhead, but you have since drawn the {drawn}."
        if before.war and not view.state.war:
            return f"The plan was your {size} Mt warhead, but peace has returned."
        return f"The plan was your {size} Mt warhead, but after the last round this does better."


def plan(view: View[State, Move], move: Move) -> WarheadPlan | None:
    """The heaviest warhead in hand that this carrier takes."""
    if move.verb != "place" or move.card not in CARRIERS or view.player is None:
        return None
    own = view.state.seats[view.player]
    loads = [card for card in own.hand + own.deterrents if can_take([move.card], card)]
    return WarheadPlan(view, move.card, max(loads, key=MEGATONS.__getitem__)) if loads else None
