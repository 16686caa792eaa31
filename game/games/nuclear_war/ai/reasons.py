"""Each move of Nuclear War in one sentence, with what speaks for it."""

from collections.abc import Sequence

from game.core.match import View
from game.games.nuclear_war.ai.beliefs import is_shielded
from game.games.nuclear_war.ai.damage import DAMAGE, chance_to_empty
from game.games.nuclear_war.ai.heuristics import is_lying_low
from game.games.nuclear_war.rules.cards import ANTI_MISSILES, CARDS, PROPAGANDA, WARHEADS, can_take
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Aim, Intercept, Replace, Retaliate, State


def reason(view: View[State, Move], move: Move, names: Sequence[str]) -> str:
    state, question = view.state, view.state.question
    assert question is not None
    seat, has_choice = question.seat, len(view.legal_moves) > 1
    match question:
        case Aim(card=card):
            assert move.target is not None
            return _aim(state, seat, card, move.target, names[move.target])
        case Intercept():
            return _defence(state, move, has_choice)
        case Retaliate() if move == PASS:
            why = "the rest of your cards stay behind" if has_choice else "nothing more can fly"
            return f"Finish your retaliation: {why}."
        case Retaliate():
            assert move.target is not None
            load = f"the {CARDS[move.carrier].name} with {CARDS[move.card].megatons} Mt"
            return f"Send {load} at {names[move.target]}: you have nothing left to save it for."
        case Replace() if move == PASS:
            return "Leave your face-down cards as they lie, and keep your hand for later."
    if move == PASS:
        return "Pass: you have no card to lay."
    if move.verb in ("deter", "undeter"):
        return _display(move)
    name = CARDS[move.card].name
    opening = f"Lay the {name}" if move.verb == "place" else f"Swap the {name} in"
    return f"{opening}: {_purpose(state, seat, move)}."


def _purpose(state: State, seat: int, move: Move) -> str:
    plan, own, card = forecast(state, seat, move), state.seats[seat], CARDS[move.card]
    prospect = plan[move.slot - 1 if move.verb == "replace" else -1]
    left = state.rounds_left
    if left is not None and left <= len(own.face_down) and move.verb == "place":
        return "time runs out before it turns up, so any card will do"
    if is_lying_low(state, seat) and prospect.outcome not in ("attack", "propaganda"):
        return "you need only last, and it makes room to draw an anti-missile"
    match prospect.outcome:
        case "attack":
            carrier = CARDS[prospect.waiting[0]].name
            return f"your {carrier} will carry it, to kill about {DAMAGE[card.id]:.0f} million"
        case "propaganda":
            return f"it wins you up to {card.people} million people if the peace holds"
        case "waits":
            later = own.hand + own.deterrents + own.face_down[move.slot :] * (move.slot > 0)
            if loads := [CARDS[each].megatons for each in later if can_take([card.id], each)]:
                return f"it can carry your {max(loads)} Mt warhead the turn after"
            return "it will be ready if you draw a warhead that fits"
    if card.id in PROPAGANDA:
        return "it is no use in war, so you lose little and make room to draw"
    return "it will be wasted, but it saves your other cards and makes room to draw"


def _display(move: Move) -> str:
    name = CARDS[move.card].name
    if move.verb == "undeter":
        return f"Take the {name} back into your hand, to free a deterrent slot."
    if move.card in ANTI_MISSILES:
        return f"Show the {name}: rivals think twice about an attack that you can stop."
    return f"Show the {name} as a warning: you can still place it whenever you like."


def _defence(state: State, move: Move, has_choice: bool) -> str:
    attack = state.attacks[0]
    damage = f"about {DAMAGE[attack.warhead]:.0f} million"
    if move != PASS:
        return f"Intercept with the {CARDS[move.card].name}: this attack would kill {damage}."
    if has_choice:
        return f"Let it through: it kills {damage}, and your anti-missile may stop worse."
    return f"Brace yourself: you have nothing that stops the {CARDS[attack.carrier].name}."


def _aim(state: State, seat: int, card: str, target: int, who: str) -> str:
    if CARDS[card].effect == "give":
        weakest = min(state.seats[rival].population for rival in state.targets(seat))
        is_weakest = state.seats[target].population == weakest
        why = "no rival is weaker" if is_weakest else "someone has to have them"
        return f"Send your people to {who}: {why}."
    verb = "Attack" if card in WARHEADS else f"Aim the {CARDS[card].name} at"
    return f"{verb} {who}: {_why_them(state, seat, card, target)}."


def _why_them(state: State, seat: int, card: str, target: int) -> str:
    own, other, rivals = state.seats[seat], state.seats[target], state.targets(seat)
    people = other.population
    if card in WARHEADS:
        fatal = chance_to_empty(card, people) >= 0.5
        if is_shielded(state, target, own.face_up[0]):
            return "they can stop it, but that uses up their anti-missile"
    else:
        fatal = CARDS[card].people >= people
    if fatal and not other.sheltered:
        how = "with no retaliation" if card in PROPAGANDA else "though they would retaliate"
        return f"it can take their last {people} million, {how}"
    if len(rivals) == 1:
        return "they are the only rival left"
    if target == state.options.hold_out:
        return "they win just by lasting until time runs out"
    if people == max(state.seats[rival].population for rival in rivals):
        return f"no rival has more than their {people} million people"
    if own.lost_to[target]:
        return f"they have cost you {own.lost_to[target]} million, and have {people} million left"
    return f"wearing down their {people} million brings you closer to one rival fewer"
