"""The few moves of a decision that are worth searching, and that a person would think of."""

from collections.abc import Sequence

from game.games.nuked.ai.estimates import need_of
from game.games.nuked.ai.fate_odds import fates_left
from game.games.nuked.ai.heuristic_bot import NukedView, cheapest_moves, is_moment_for_fate
from game.games.nuked.ai.rollout_policy import MoveRater
from game.games.nuked.rules.cards import FATES, NUKE, SETTLERS, SUPPLIES, TRUCE, VALUE, worth
from game.games.nuked.rules.moves import FATE, Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import State

_WIDTH = 5
_SENSELESS = -30.0
_WASTEFUL = 30
_WORTH_A_NUKE = 50


def candidate_moves(view: NukedView) -> Sequence[Move | None]:
    state, moves = view.state, view.legal_moves
    assert view.player is not None
    fate = [FATE] if FATE in moves and _has_hope(view) else []
    if view.player != view.to_move:
        return [None, *fate] if is_moment_for_fate(state, view.player) else []
    if state.question is not None:
        return moves
    rate = MoveRater(state).rate
    kept = [move for move in cheapest_moves(moves) if _is_natural(state, move)]
    best = sorted(kept, key=rate, reverse=True)[:_WIDTH]
    return [move for move in best if rate(move) > _SENSELESS] + fate


def _has_hope(view: NukedView) -> bool:
    """Whether FATE has anything left but bad luck."""
    return any(FATES[card].omen != "bad" for card in fates_left(view))


def _is_natural(state: State, move: Move) -> bool:
    hand, value = state.seats[state.turn].hand, VALUE.get(move.card, 0)
    if move.verb == "discard":
        return NUKE not in move.spent and TRUCE not in move.spent
    if move.verb != "play":
        return True
    if move.card == NUKE and move.target is not None:
        victim = state.seats[move.target]
        return victim.score + worth(victim.settlement, SUPPLIES) / 2 >= _WORTH_A_NUKE
    if move.card in SETTLERS and value >= need_of(state, state.turn):
        return True
    # Of the cards that cost nothing, people play the largest.
    for kind in (SUPPLIES, SETTLERS) if state.free_settler else (SUPPLIES,):
        if move.card in kind:
            return value == max([VALUE[card] for card in hand if card in kind])
    return total(move.spent) - value < _WASTEFUL
