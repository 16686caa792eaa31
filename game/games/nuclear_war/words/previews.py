"""What a move will do, said before it is made."""

from game.core.decision import Names
from game.games.nuclear_war.rules.cards import CARDS, WARHEADS
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Aim, Intercept, Replace, Retaliate, State

_CARD_MOVES = {
    "deter": "Show your {card} to everyone. You still lay a card afterwards.",
    "undeter": "Take your {card} back into your hand.",
    "intercept": "Stop the attack with your {card}.",
    "place": "Lay your {card} face down.",
    "replace": "Lay your {card} here, and take the old card back.",
}
_PASSES: dict[type, str] = {
    Intercept: "Let the attack through. The dice decide what it does.",
    Replace: "Leave your face-down cards as they now lie.",
    Retaliate: "Fire whatever you have aimed, and leave the game.",
}


def of_card(verb: str, card: str) -> str:
    return _CARD_MOVES[verb].format(card=CARDS[card].name)


def of_move(state: State, seat: int, move: Move, names: Names) -> str:
    if move.target is not None:
        card = state.question.card if isinstance(state.question, Aim) else move.card
        carrier = move.carrier or next(iter(state.seats[seat].face_up), "")
        return _aim(state, card, carrier, move.target, names.of[move.target])
    if move.verb == "pass":
        return _PASSES.get(type(state.question), "Go on without laying a card.")
    if move.verb in ("place", "replace"):
        return " ".join(f"{prospect.text}." for prospect in forecast(state, seat, move))
    return of_card(move.verb, move.card)


def _aim(state: State, card: str, carrier: str, target: int, name: str) -> str:
    rival, played = state.seats[target], CARDS[card]
    if card in WARHEADS:
        words = f"Attack {name}: {played.people}M of {rival.population}M, before the dice."
        if played.people > rival.population:
            words = f"Attack {name}: all {rival.population}M, before the dice."
        shields = [each for each in rival.deterrents if carrier in CARDS[each].stops]
        return f"{words} Their {CARDS[shields[0]].name} can stop it." if shields else words
    people = min(played.people, rival.exposed)
    match played.effect:
        case "delay":
            return f"{name} loses a turn."
        case "give":
            return f"Give {played.people}M to {name}, who has {rival.population}M."
        case "steal":
            words = f"Take {people}M of {name}'s {rival.population}M."
        case _:
            words = f"Wipe out {people}M of {name}'s {rival.population}M."
    return words if people < rival.population else f"{words} That is all of them."
