"""What a hinted table card is laid for, and what may have overtaken that."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from game.core.match import View
from game.core.zones import HIDDEN
from game.games.clans.ai.candidates import candidate_moves
from game.games.clans.ai.heuristic_bot import normal
from game.games.clans.ai.heuristics import Heuristics
from game.games.clans.rules.cards import OBJECT_CLAN, beats, title
from game.games.clans.rules.moves import NUKE, Move
from game.games.clans.rules.state import State

Purpose = Literal["fight", "guard", "store", "shelter", "arm", "hide", "attack", "discard", "give"]


class TablePlan(NamedTuple):
    made: State
    card: str
    purpose: Purpose
    rival: int | None = None

    @property
    def old(self) -> str:
        return self.made.seats[self.made.turn].table[0]

    def moves(self, view: View[State, Move]) -> Sequence[Move] | None:
        state, legal, turns = view.state, view.legal_moves, view.state.round - self.made.round
        if state.turn != self.made.turn or state.seats[state.turn].table != [self.card]:
            return None
        match self.purpose, turns, state.step:
            case "fight" | "attack", 0, "fight":
                return [Move("fight", target=self.rival)]
            case "discard", 0, "discard":
                return [Move("discard", self.old)]
            case "give", 0, "fight" | "give" if Move("give", self.old) in legal:
                others = [it for it in candidate_moves(view) if it and it.verb != "give"]
                return [Move("give", self.old), *others]
            case "store", 1, "table":
                return [it for it in candidate_moves(view) if it and it.verb != "table"]
        return None

    def what_changed(self, view: View[State, Move], move: Move, names: Sequence[str]) -> str:
        state = view.state
        if self.rival is not None:
            aim = f"fight {names[self.rival]}"
        elif self.purpose == "store":
            aim = f"keep {title(self.card)} on the table"
        else:
            aim = f"{self.purpose} {title(self.old)}"
        if callers := [seat for seat in state.callers if seat not in self.made.callers]:
            who = "you have" if callers[0] == state.turn else f"{names[callers[0]]} has"
            return f"The plan was to {aim}, but {who} since called."
        if move == NUKE:
            return f"The plan was to {aim}, but you now hold enough to call."
        if self.purpose != "store":
            return f"The plan was to {aim}, but on a closer look this does better."
        if state.seats[state.turn].exposed:
            return f"The plan was to {aim}, but it has since been turned face up."
        return f"The plan was to {aim}, but with your new cards this does better."


def plan(view: View[State, Move], move: Move) -> TablePlan | None:
    return table_plan(view, move.card) if move.verb == "table" else None


def table_plan(view: View[State, Move], card: str) -> TablePlan:
    heuristics, state = Heuristics(view, sharp=True), view.state
    seat, wanted = heuristics.seat, heuristics.values.wanted
    callers = [it for it in state.callers if it != heuristics.me]
    is_ready = heuristics.values.goals(seat.held) >= state.options.goals_to_call
    (old,) = seat.table
    # With a caller to stop, or a call to make, no other fight is the point.
    for rival in () if state.ceasefire else heuristics.prey(card):
        if rival.seat in callers or not (callers or is_ready or beats(old, rival.table)):
            return TablePlan(state, card, "fight", rival.seat)
    is_caller_hidden = callers and heuristics.rivals[callers[0]].table == HIDDEN
    if is_caller_hidden and card in OBJECT_CLAN and not is_ready:
        return TablePlan(state, card, "attack", callers[0])
    purpose: Purpose
    if is_ready and seat.exposed:
        purpose = "guard"
    elif old in wanted:
        purpose = "shelter"
    elif card in wanted:
        purpose = "store"
    elif card in OBJECT_CLAN and old not in OBJECT_CLAN:
        purpose = "arm"
    elif seat.exposed:
        purpose = "hide"
    else:
        purpose = "discard" if _is_discarded_next(view, card, old) else "give"
    return TablePlan(state, card, purpose)


def _is_discarded_next(view: View[State, Move], card: str, old: str) -> bool:
    rng, player = Random(0), view.state.turn
    world = view.sample(rng)
    world.apply(player, Move("table", card))
    return normal(world.view(player), rng) == Move("discard", old)
