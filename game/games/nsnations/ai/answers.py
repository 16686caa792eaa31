"""Whether to declare an ability when asked."""

from msgspec.structs import replace

from game.games.nsnations.ai.armies import armies
from game.games.nsnations.ai.card_values import influence_rate, worth
from game.games.nsnations.rules.cards import CARDS, Action
from game.games.nsnations.rules.combat_math import damage_sum
from game.games.nsnations.rules.moves import PASS, Move
from game.games.nsnations.rules.previews import forecast
from game.games.nsnations.rules.state import Question, State, Strike

_GUARD_MARGIN = 0.3


def answer(state: State, question: Question) -> Move:
    field, strike = state.seats[question.seat].field, state.strike
    actions = {slot: {it.do for it in CARDS[field[slot].card].effects} for slot in question.slots}
    # A guard decides first, as the other answers may be needless once the target has changed.
    for slot in sorted(actions, key=lambda slot: "guard" not in actions[slot]):
        if strike is None or _helps(state, strike, slot, actions[slot]):
            return Move("use", slot=slot)
    return PASS


def _helps(state: State, strike: Strike, slot: int, actions: set[Action]) -> bool:
    if "guard" in actions:
        return _loss(state, replace(strike, target=slot)) + _GUARD_MARGIN < _loss(state, strike)
    if actions == {"cheer"}:
        defenders_may_answer = any(
            isinstance(step, Question) and step.seat != state.turn for step in state.pending
        )
        return defenders_may_answer or not forecast(state, strike).knocks_out
    return actions != {"soften"} or damage_sum(state, strike).total > 0


def _loss(state: State, strike: Strike) -> float:
    victim = next(it for it in armies(state)[1 - state.turn] if it.slot == strike.target)
    left = victim.left - damage_sum(state, strike).total
    bounty = victim.card.defense * influence_rate(state) if left <= 0 else 0
    return victim.worth - worth(victim.power, left) + bounty
