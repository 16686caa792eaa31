"""Words for why a move is not legal. What is legal is decided in legal.py alone."""

from game.core.wording import counted
from game.core.zones import holds
from game.games.nuked.rules.cards import (
    AA,
    BACKUP,
    BOMBER,
    BUNKER,
    CARDS,
    EMP,
    MILITIA,
    MOTHER,
    NUKE,
    RADAR,
    SCORERS,
    SETTLERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    worth,
)
from game.games.nuked.rules.legal import DISCARD_SIZE, STEALABLE, answering_card
from game.games.nuked.rules.moves import PASS, Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import Question, State, TradeQuestion

AIMED = (NUKE, SWARM, BOMBER, RADAR, AA)
_UNPLAYABLE = {
    TRUCE: "Keep the TRUCE: you will be asked for it when a NUKE comes your way.",
    BACKUP: "Keep the BACKUP: you will be asked for it when someone plays an EMP.",
    BUNKER: "You are in a BUNKER already.",
    EMP: "There is no robot on the table for the EMP to destroy.",
    NUKE: "That settlement is empty: there is nothing to NUKE.",
    SWARM: "That settlement has no supplies for the SWARM to eat.",
    AA: "There is no BOMBER over that settlement.",
}


def refusal(state: State, player: int, move: Move) -> str:
    if move.verb == "fate":
        return _fate(state, player)
    if player != state.to_move:
        return "It is not your turn." if state.question is None else "Someone else must answer."
    for seat in (move.target, move.origin):
        if seat is not None and not 0 <= seat < state.players:
            return f"There is no seat {seat}: they are 0 to {state.players - 1}."
    if state.question is not None:
        return _answer(state, state.question, move)
    match move.verb:
        case "play":
            return _play(state, move)
        case "discard":
            return _discard(state, move)
        case "pass":
            return "You cannot pass: play a card or, if you have none to play, discard three."
        case "choose":
            return "There is no seat to choose just now."
        case "move-bomber":
            return _move_bomber(state, move)
        case _:
            return _strike(state, move)


def _fate(state: State, player: int) -> str:
    if state.seats[state.seat_of(player)].bunkered:
        return "Nobody draws FATE inside a BUNKER."
    if state.drew_fate[player]:
        return "You have drawn FATE this round already."
    if state.question is not None:
        return "FATE waits until the action in progress is over."
    return "There are no FATE cards to draw."


def _answer(state: State, question: Question, move: Move) -> str:
    if isinstance(question, TradeQuestion):
        if move.verb != "choose" or move.target == question.seat:
            return "Choose another seat to trade hands with."
        return "FATE cannot reach into that BUNKER: choose another seat."
    card = answering_card(question)
    if move == Move("play", card):
        return f"You have no {CARDS[card].name} in your hand."
    attack = "NUKE" if card == TRUCE else "EMP"
    return f"Only a {CARDS[card].name} answers the {attack}: play one or {PASS}."


def _play(state: State, move: Move) -> str:
    card = CARDS[move.card]
    if card.id not in state.seats[state.turn].hand:
        return f"You have no {card.name} in your hand."
    if card.id in (TRUCE, BACKUP):
        return _UNPLAYABLE[card.id]
    if card.id in AIMED:
        if move.target is None:
            whose = "a settlement with a BOMBER over it" if card.id == AA else "a rival"
            return f"The {card.name} is played on {whose}."
        return (card.id != AA and _out_of_reach(state, move.target)) or _UNPLAYABLE[card.id]
    if move.target is not None:
        if card.id == EMP:
            return "The EMP takes no target: it sweeps the whole table."
        return f"{card.name} goes into your own settlement."
    if card.id in SETTLERS and state.free_settler:
        return "You have just left your BUNKER, so this SETTLER moves in free."
    if card.id in SCORERS:
        return _payment(state, move, SETTLERS if card.id in MILITIA else SUPPLIES)
    return f"{card.name} costs nothing to play." if move.spent else _UNPLAYABLE[card.id]


def _out_of_reach(state: State, target: int) -> str | None:
    if target == state.turn:
        return "You cannot attack your own settlement."
    if not state.are_rivals(state.turn, target):
        return "You cannot attack your partner."
    if state.seats[target].bunkered:
        return "That settlement is safe in its BUNKER."
    return None


def _payment(state: State, move: Move, currency: frozenset[str]) -> str:
    card = CARDS[move.card]
    settlement = state.seats[state.turn].settlement
    money = "supplies" if currency is SUPPLIES else "SETTLERS"
    price = f"{card.name} costs {card.value} in {money}"
    means = worth(settlement, currency)
    if means < card.value:
        return f"{price}, and you have {f'only {means}' if means else 'none'}."
    if not move.spent or not currency.issuperset(move.spent):
        return f"{price}: choose which of them to pay."
    if not holds(settlement, move.spent):
        return "You can pay only with cards that are in your settlement."
    if total(move.spent) < card.value:
        return f"{price}, and that pays only {total(move.spent)}."
    return f"{price}, so the {VALUE[move.spent[-1]]} is not needed."


def _discard(state: State, move: Move) -> str:
    hand = state.seats[state.turn].hand
    if not hand:
        return "Your hand is empty, so pass."
    if not holds(hand, move.spent):
        return "You can discard only cards that are in your hand."
    size = min(DISCARD_SIZE, len(hand))
    if len(move.spent) != size:
        return f"A discard is exactly {counted(size, 'card')}."
    return "You may discard only when you have nothing to play."


def _move_bomber(state: State, move: Move) -> str:
    assert move.origin is not None and move.target is not None
    if state.turn not in state.seats[move.origin].bombers:
        return "You have no BOMBER over that settlement."
    return _out_of_reach(state, move.target) or "Your BOMBER is over that settlement already."


def _strike(state: State, move: Move) -> str:
    """A raid, a bomb or a theft: each names a card in a rival's settlement."""
    assert move.target is not None
    own, rival = state.seats[state.turn], state.seats[move.target]
    if reason := _out_of_reach(state, move.target):
        return reason
    if move.card not in rival.settlement:
        return f"There is no {CARDS[move.card].name} in that settlement."
    if move.verb == "raid":
        raider = CARDS[move.spent[0]]
        if raider.id not in MILITIA or raider.id not in own.settlement:
            return "A raid needs a MILITIA from your own settlement."
        if move.card not in SETTLERS:
            return "MILITIA attack only SETTLERS."
        return f"{raider.name} can take on a SETTLER worth {raider.value} at most."
    if move.verb == "bomb":
        if state.turn not in rival.bombers:
            return "You have no BOMBER over that settlement."
        if state.has_bombed:
            return "You have bombed once this turn already."
        if move.card not in SCORERS:
            return "A BOMBER hits only SETTLERS and MILITIA."
    elif MOTHER not in own.settlement:
        return "You need a ROBOT MOTHER in your settlement to take a robot."
    elif state.has_stolen:
        return "Your ROBOT MOTHER has taken one robot this turn already."
    elif move.card not in STEALABLE:
        return "A ROBOT MOTHER takes only robot SETTLERS and robot MILITIA."
    return _payment(state, move, SUPPLIES)
