"""Words for why a move is not legal. What is legal is decided in legal.py alone."""

from game.core.wording import listed
from game.games.nsnations.rules.card_text import CONDITIONS
from game.games.nsnations.rules.cards import AIMS, CARDS, HARMFUL, LOCATIONS, NATIONS
from game.games.nsnations.rules.legal import aimed_seat
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import (
    LOCATION_SLOTS,
    SET_UP,
    SLOTS,
    Piece,
    Question,
    Seat,
    State,
)

_CEASEFIRE = "The ceasefire holds until each player has had one turn."


def refusal(state: State, player: int, move: Move) -> str:
    if player != state.to_move:
        return (
            "Your opponent must answer first." if player == state.turn else "It is not your turn."
        )
    for slot in (move.slot, move.target):
        if slot is not None and slot not in SLOTS:
            return f"There is no slot {slot}: they are 1 to {len(SLOTS)}."
    if state.question:
        return _answer(state, state.question)
    if move.verb == "pass":
        return "There is no question to pass on. To let your nations pass, end the turn."
    if move.verb == "end":
        return "Deploy at least one nation first."
    if state.round == SET_UP and move.verb != "deploy":
        return "During set-up you only deploy nations, then end."
    if state.fighting and move.verb in ("deploy", "recall", "play"):
        return f"The attacks have begun: it is too late to {move.verb} anything this turn."
    own = state.seats[player]
    if move.slot is None:
        return _from_safe_zone(state, own, move)
    if move.slot not in own.field:
        return f"You have no nation in slot {move.slot}."
    if move.verb == "recall":
        return "Your last nation on the field cannot be recalled."
    piece = own.field[move.slot]
    return _use(own, piece) if move.verb == "use" else _attack(state, piece, move)


def _answer(state: State, question: Question) -> str:
    field = state.seats[question.seat].field
    able = (f"{CARDS[field[slot].card].name} in slot {slot}" for slot in question.slots)
    return f"Answer first: use {listed(able, 'or')}, or pass."


def _from_safe_zone(state: State, own: Seat, move: Move) -> str:
    name = CARDS[move.card].name
    copies = [piece for piece in own.safe_zone if piece.card == move.card]
    if not copies:
        return f"{name} is not in your safe zone."
    if move.verb == "play":
        if move.card in NATIONS:
            return f"{name} is a nation: deploy it."
        return _location(own, move) if move.card in LOCATIONS else _diplomacy(state, move)
    if move.card not in NATIONS:
        return f"{name} is not a nation: play it."
    if all(piece.damage != move.damage for piece in copies):
        written = listed(dict.fromkeys(map(str, copies)), "or")
        return f"No {name} in your safe zone has {move.damage} damage: deploy {written}."
    if own.free_slot is None:
        return "All five of your slots are taken. Recall a nation to make room."
    return f"{name} was recalled, and stays in the safe zone for the rest of this turn."


def _location(own: Seat, move: Move) -> str:
    if move.target is not None:
        return f"{CARDS[move.card].name} is not played on a nation."
    if len(own.locations) < LOCATION_SLOTS:
        return "You have a free location slot, so nothing may be replaced."
    placed = listed((CARDS[card].name for card in dict.fromkeys(own.locations)), "or")
    return f"Both your location slots are taken: it must replace {placed}."


def _diplomacy(state: State, move: Move) -> str:
    card = CARDS[move.card]
    if move.replacing:
        return f"{card.name} is Diplomacy, and replaces nothing."
    if state.ceasefire and card.id in HARMFUL:
        return _CEASEFIRE
    if card.id not in AIMS and move.target is not None:
        return f"{card.name} is not played on a nation."
    if card.id in AIMS and move.target not in (field := _aimed_field(state, card.id)):
        whose = "your" if field is state.seats[state.turn].field else "your opponent's"
        return f"Play {card.name} on one of {whose} nations on the field."
    conditions = dict.fromkeys(CONDITIONS[effect.when] for effect in card.effects if effect.when)
    return f"{card.name} can be played only {listed(conditions, 'or')}."


def _aimed_field(state: State, card: str) -> dict[int, Piece]:
    return state.seats[aimed_seat(state, card)].field


def _use(own: Seat, piece: Piece) -> str:
    card = CARDS[piece.card]
    if card.ability is None:
        return f"{card.name} has no ability."
    if card.ability == "passive":
        return f"{card.ability_name} is passive: it is always at work."
    if card.trigger:
        return f"You will be asked about {card.ability_name} when its moment comes."
    if card.id in own.spent:
        return f"{card.ability_name} works once per game, and you have used it."
    if piece.used:
        when = " this turn" if card.ability == "once-per-turn" else ""
        return f"{card.name} has already used its ability{when}."
    return f"{card.name} has attacked, which ends its turn." if piece.attacked else _CEASEFIRE


def _attack(state: State, piece: Piece, move: Move) -> str:
    card, rivals = CARDS[piece.card], state.seats[1 - state.turn].field
    if state.ceasefire:
        return _CEASEFIRE
    if piece.attacked:
        return f"{card.name} has already attacked this turn."
    if piece.stalled:
        return f"{card.name} is stalled, and cannot attack this turn."
    if not 1 <= move.number <= len(card.attacks):
        return f"{card.name} has no attack number {move.number}."
    if move.target is None or move.target not in rivals:
        return f"Your opponent has no nation in slot {move.target}."
    attack, influence = card.attacks[move.number - 1], state.seats[state.turn].influence
    if influence < attack.cost:
        return f"That attack costs {attack.cost} Influence, and you have {influence}."
    if attack.when and (rivals[move.target].damage or not attack.damaged_target):
        return f"{card.name} can make that attack only {CONDITIONS[attack.when]}."
    return "That attack can be made only on a damaged nation."
