"""The moment to call Nuke! A caller is everyone's target, so a sharp player picks it with care."""

from collections.abc import Sequence

from game.games.clans.ai.heuristics import Heuristics
from game.games.clans.rules.cards import OBJECT_CLAN
from game.games.clans.rules.countdown import call_is_checked, round_due_if_called, turns_through

_PAIR = 2
_MOST_ATTACKERS = 2
_PATIENT_ROUNDS = 6
"""After these, one more attacker is risked each round, so that waiting never stalls a game."""


def should_call(heuristics: Heuristics, kept: Sequence[str]) -> bool:
    state, goals = heuristics.state, heuristics.values.goals(kept)
    if state.callers and len(state.living) == 2:
        return False  # The first caller takes a tie, and loses outright by failing.
    if not call_is_checked(state):
        return goals >= _PAIR
    to_spare = goals - state.options.goals_to_call
    return to_spare > 0 or (to_spare == 0 and (not heuristics.sharp or _is_safe(heuristics)))


def _is_safe(heuristics: Heuristics) -> bool:
    """Whether few rivals can attack before the reveal, and none can be sure of winning."""
    state = heuristics.state
    turns = turns_through(state, round_due_if_called(state))
    attackers = sum(seat != heuristics.me for seat in turns)
    guarded = not heuristics.seat.exposed and heuristics.seat.table[0] in OBJECT_CLAN
    bearable = _MOST_ATTACKERS + max(0, state.round - _PATIENT_ROUNDS)
    return attackers <= (bearable if guarded else 0)
