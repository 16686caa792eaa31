"""Words for why a move is not legal. What is legal is decided in legal.py alone."""

from game.games.nuclear_war.rules.cards import ANTI_MISSILES, BOMBERS, CARDS, CARRIERS, WARHEADS
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.retaliation import fleet
from game.games.nuclear_war.rules.state import (
    Aim,
    Commit,
    Intercept,
    Plan,
    Replace,
    Retaliate,
    State,
)

_OUT_OF_PLACE = {
    "pass": "You cannot pass while you have a card to place.",
    "target": "There is nothing to aim just now: place a card.",
    "intercept": "No attack is coming at you. You will be asked when one does.",
    "launch": "Launching is for a final retaliation. Place a carrier, then a warhead.",
    "replace": "Face-down cards can be replaced only when peace returns.",
}


def refusal(state: State, seat: int, move: Move) -> str:
    if seat != state.to_move:
        if not state.seats[seat].population and seat not in state.fallen:
            return "You have no people left, so the decision is not yours."
        own_turn = isinstance(state.question, Commit | Plan)
        return "It is not your turn." if own_turn else "Someone else must answer."
    match state.question, move.verb:
        case Aim(), "target":
            return _target(state, seat, move) or ""
        case Aim(card=card), _:
            return f"Choose a target for {CARDS[card].name} first."
        case Intercept(), "intercept":
            return _intercept(state, seat, move.card)
        case Intercept(), _:
            return "An attack is coming: intercept it or pass."
        case Retaliate(), "launch":
            return _target(state, seat, move) or _launch(state, seat, move)
        case Retaliate(), _:
            return "This is your final retaliation: launch a weapon, or pass to finish."
        case Replace(changed=changed), "replace":
            return _replace(state, seat, move, changed)
        case Replace(), _:
            return "Peace has returned: replace a face-down card, or pass to go on."
        case Commit(), "deter" | "undeter":
            return "Deterrents wait for your first turn. Place a card face down."
        case Plan(may_deter=False), "deter" | "undeter":
            return "You have changed your deterrents once this turn. Now place a card."
    return _OUT_OF_PLACE.get(move.verb) or _own_card(state, seat, move)


def _not_in(zone: str, card: str) -> str:
    return f"You have no {CARDS[card].name} in your {zone}."


def _own_card(state: State, seat: int, move: Move) -> str:
    own = state.seats[seat]
    if move.verb == "undeter" or move.from_deterrent:
        return _not_in("deterrents", move.card)
    if move.card in own.hand:
        return "Both of your deterrent slots are full."
    if move.verb == "place" and move.card in own.deterrents:
        return f"Your {CARDS[move.card].name} is a deterrent: place it from there."
    return _not_in("hand", move.card)


def _target(state: State, seat: int, move: Move) -> str | None:
    if move.target not in range(state.players):
        return f"There is no seat {move.target}: they are 0 to {state.players - 1}."
    if move.target == seat:
        return "You cannot aim at your own people."
    return None if move.target in state.targets(seat) else "Nobody is left there to aim at."


def _intercept(state: State, seat: int, card: str) -> str:
    own, name = state.seats[seat], CARDS[card].name
    if card not in ANTI_MISSILES:
        return "Only an anti-missile can intercept."
    if card not in own.hand + own.deterrents:
        return _not_in("hand or deterrents", card)
    return f"{name} cannot stop the {CARDS[state.attacks[0].carrier].name}."


def _launch(state: State, seat: int, move: Move) -> str:
    carrier, warhead = CARDS[move.carrier], CARDS[move.card]
    if carrier.id not in CARRIERS or warhead.id not in WARHEADS:
        return "A launch needs a missile or a bomber, and then a warhead."
    if warhead.id not in state.seats[seat].cards:
        return f"You have no {warhead.name} left."
    rooms = [craft.room for craft in fleet(state, seat) if craft.carrier == carrier.id]
    if not rooms:
        return f"You have no {carrier.name} left."
    verb = "has room for" if carrier.id in BOMBERS else "carries"
    return f"Your {carrier.name} {verb} only {max(rooms)} Mt."


def _replace(state: State, seat: int, move: Move, changed: tuple[int, ...]) -> str:
    if not 1 <= move.slot <= len(state.seats[seat].face_down):
        return f"You have no face-down card number {move.slot}."
    if move.slot in changed:
        return "You have replaced that card once already."
    return _not_in("hand", move.card)
