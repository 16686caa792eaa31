"""The SETTLER that a hint has prepared for, and what may have overtaken it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.nuked.ai.heuristic_bot import NukedView, cheapest_moves
from game.games.nuked.rules.cards import BUNKER, CARDS, SETTLERS, SUPPLIES, VALUE, worth
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.state import Seat


class SettlerPlan(NamedTuple):
    made: NukedView
    settler: str

    def moves(self, view: NukedView) -> Sequence[Move] | None:
        if view.state.round != self.made.state.round + 1 or view.state.question is not None:
            return None
        plays = (move for move in cheapest_moves(view.legal_moves) if move.verb == "play")
        return [move for move in plays if move.card == self.settler]

    def what_changed(self, view: NukedView, move: Move, names: Sequence[str]) -> str:
        name, state = CARDS[self.settler].name, view.state
        if self.settler not in _own(view).hand:
            return f"The plan was {name}, who is no longer in your hand."
        if not self.moves(view):
            return f"The plan was {name}, but you cannot afford that now."
        if move.verb != "play":
            return f"You can still move {name} in, but as the table now stands this comes first."
        if move.card not in _own(self.made).hand:
            return f"The plan was {name}, but you have since been dealt {CARDS[move.card].name}."
        if move.target is not None:
            rival = state.seats[move.target]
            then = self.made.state.seats[self.made.state.seat_of(rival.player)]
            if rival.score > then.score:
                who = names[rival.player]
                return f"The plan was {name}, but {who} has since reached {rival.score} points."
        return f"The plan was {name}, but after the last round's moves this does better."


def plan(view: NukedView, move: Move) -> SettlerPlan | None:
    """The best SETTLER that this BUNKER, or this supply, brings within reach."""
    if move.verb != "play" or view.state.question is not None:
        return None
    own = _own(view)
    settlers, stock = [it for it in own.hand if it in SETTLERS], worth(own.settlement, SUPPLIES)
    if move.card != BUNKER:
        added = VALUE[move.card] * (move.card in SUPPLIES)
        settlers = [card for card in settlers if 0 < VALUE[card] - stock <= added]
    return SettlerPlan(view, max(settlers, key=VALUE.__getitem__)) if settlers else None


def _own(view: NukedView) -> Seat:
    assert view.player is not None
    return view.state.seats[view.state.seat_of(view.player)]
