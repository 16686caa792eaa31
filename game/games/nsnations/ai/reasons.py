"""One sentence for a hint. What it promises is read from the rules' own trial of the move."""

from collections.abc import Sequence
from random import Random

from game.core.events import Event, GameOver, Moved
from game.core.match import View
from game.core.wording import counted
from game.games.nsnations.ai.heuristics import evaluate
from game.games.nsnations.rules.cards import CARDS, LOCATIONS, NATIONS
from game.games.nsnations.rules.combat_math import damage_sum
from game.games.nsnations.rules.events import (
    Boosted,
    Damaged,
    InfluenceChanged,
    KnockedOut,
    Stalled,
)
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.previews import forecast, progress
from game.games.nsnations.rules.state import SET_UP, State

_ANSWERS = {
    "soften": "so that the attack does less damage",
    "cheer": "so that your attack does more damage",
    "counter": "to make the attacker pay with damage of its own",
    "guard": "to take the attack in its friend's place",
}
_BONUSES = {
    ("attack", False): "to make your attacks stronger",
    ("attack", True): "to strengthen attacks, though your opponent shares it",
    ("defense", False): "for extra Defense",
    ("defense", True): "for extra Defense on both sides",
    ("shield", False): "to blunt your opponent's attacks",
    ("shield", True): "to blunt attacks, though your opponent shares it",
}


def reason(view: View[State, Move], move: Move, names: Sequence[str]) -> str:
    state, player = view.state, view.player
    assert player is not None
    if move.verb == "attack":
        return _attack(state, move)
    if move.verb == "pass":
        return _pass(state)
    if move.verb == "deploy":
        return _deploy(state, move)
    if move.card in LOCATIONS:
        return _location(move)
    events = trial(view, move)
    if move.verb == "end":
        return _end(view, events)
    card = move.card or state.seats[player].field[move.slot or 0].card
    opening = f"{move.verb.capitalize()} {name_of(card)}"
    if _wins(events, player):
        return f"{opening} to win the game."
    if move.verb == "recall":
        return f"{opening} {_recall(state, move, events)}."
    return f"{opening} {_effect(state, player, card, events)}."


def trial(view: View[State, Move], move: Move) -> Sequence[Event]:
    """What the move does. Only the faces of the cards that it draws are a guess."""
    assert view.player is not None
    return view.rules.apply(view.sample(Random(0)).state, view.player, move)


def name_of(card: str) -> str:
    return CARDS[card].name.replace("The ", "the ")


def _wins(events: Sequence[Event], player: int | None) -> bool:
    return any(isinstance(event, GameOver) and event.winners == (player,) for event in events)


def _attack(state: State, move: Move) -> str:
    attacker = state.seats[state.turn].field[move.slot or 0].card
    target = state.seats[1 - state.turn].field[move.target or 0].card
    ahead = forecast(state, move)
    opening = f"Attack {name_of(target)} with {name_of(attacker)}"
    if ahead.knocks_out:
        prize = "win the game" if ahead.wins else f"gain {ahead.influence} Influence"
        if _may_be_answered(state, move):
            return f"{opening}: unless it is saved, you {prize}."
        return f"{opening} to knock it out and {prize}."
    if not ahead.sum.total:
        why = "to hit its neighbours" if ahead.attack.splash else "only to test it"
        return f"{opening} {why}: it takes no damage itself."
    return f"{opening}: a blow of {ahead.sum.total} wears it down for a knockout."


def _may_be_answered(state: State, move: Move) -> bool:
    return any(
        CARDS[piece.card].trigger == ("attacked" if slot == move.target else "friend-attacked")
        and not piece.used
        and any(effect.do in ("soften", "guard") for effect in CARDS[piece.card].effects)
        for slot, piece in state.seats[1 - state.turn].field.items()
    )


def _pass(state: State) -> str:
    strike = state.strike
    if strike and state.to_move == state.turn and forecast(state, strike).knocks_out:
        return "Pass: your attack is already strong enough for a knockout."
    if strike and state.to_move != state.turn and not damage_sum(state, strike).total:
        return "Pass: this attack does its target no damage as it is."
    return "Pass, and keep your abilities for a moment when they do more."


def _deploy(state: State, move: Move) -> str:
    card, own = CARDS[move.card], state.seats[state.turn]
    if not own.field:
        why = "to open your field: you lose without a nation there"
    elif state.round == SET_UP or state.ceasefire:
        why = "so that it is ready when the fighting starts"
    elif move.damage:
        why = "again: hurt as it is, it still fights at your side"
    elif card.bonus and card.bonus.to == "others":
        why = f"to add to its friends' {'Defense' if card.bonus.stat == 'defense' else 'attacks'}"
    elif card.ability and card.ability != "passive":
        why = "to gain both its attack and its ability"
    else:
        why = "for one more attack each turn, starting with this one"
    return f"Deploy {name_of(move.card)} {why}."


def _location(move: Move) -> str:
    card = CARDS[move.card]
    if card.bonus:
        why = _BONUSES[card.bonus.stat, card.bonus.to == "all"]
    elif any(effect.do == "shred" for effect in card.effects):
        why = "to bring the Influence count nearer"
    else:
        why = "for more Influence every turn"
    place = f" in place of {name_of(move.replacing)}" if move.replacing else ""
    return f"Play {name_of(move.card)}{place} {why}."


def _end(view: View[State, Move], events: Sequence[Event]) -> str:
    state = view.state
    if _wins(events, view.player):
        return "End your turn to win the game."
    if state.round == SET_UP and len(view.legal_moves) > 1:
        return "End your set-up: your other nations wait in safety, and can attack once deployed."
    if state.round == SET_UP:
        return "End your set-up: your field is ready."
    if any(move.verb == "attack" for move in view.legal_moves):
        return "End your turn: the attacks that are left would gain you too little."
    if len(view.legal_moves) > 1:
        return "End your turn, and keep the rest for a better moment."
    return "End your turn: you have done all that you can."


def _recall(state: State, move: Move, events: Sequence[Event]) -> str:
    own, rival = state.seats[state.turn], state.seats[1 - state.turn]
    if any(isinstance(event, KnockedOut) for event in events):
        return "to change your line, though that costs you a nation"
    if own.free_slot is None and any(it.card in NATIONS for it in own.safe_zone):
        return "to make room for another nation"
    if move.slot in evaluate(state).doomed:
        return "before your opponent knocks it out and gains its Influence"
    if len(own.field) == len(rival.field):
        return "to keep it safe and count as outnumbered"
    return "to keep it safe for a later turn"


def _effect(state: State, player: int, card: str, events: Sequence[Event]) -> str:
    """The most telling thing that a Diplomacy card or an ability does."""
    for effect in CARDS[card].effects:
        if effect.do in _ANSWERS:
            return _ANSWERS[effect.do]
    if state.strike:  # The events go on to the attack's own damage.
        return "to profit from the attack on it"
    return _on_nations(player, events) or _on_piles(state, player, events)


def _on_nations(player: int, events: Sequence[Event]) -> str:
    fallen = [it.card for it in events if isinstance(it, KnockedOut) and it.player != player]
    stalled = [it.card for it in events if isinstance(it, Stalled) and it.player != player]
    hurt = [it for it in events if isinstance(it, Damaged) and it.player != player]
    boosted = [it for it in events if isinstance(it, Boosted)]
    if fallen:
        return f"to knock out {_some(fallen, 'rivals')}"
    if stalled:
        return f"so that {_some(stalled, 'rivals')} cannot attack next turn"
    if hurt:
        return f"for {hurt[0].amount} damage to {_some([it.card for it in hurt], 'rivals')}"
    if boosted:
        cards = [it.card for it in boosted]
        whom = "it" if cards == [boosted[0].source] else _some(cards, "of your nations")
        return f"to give {whom} {boosted[0].amount} more attack this turn"
    return ""


def _some(cards: Sequence[str], plural: str) -> str:
    return name_of(cards[0]) if len(cards) == 1 else f"{len(cards)} {plural}"


def _on_piles(state: State, player: int, events: Sequence[Event]) -> str:
    for event in events:
        match event:
            case InfluenceChanged(amount=amount) if event.player == player:
                return f"to gain {amount} Influence"
            case Moved(why="draw", cards=cards):
                racing = progress(state, player).can_deck_out
                return f"to draw {counted(len(cards), 'card')}" + racing * " and thin your deck"
            case Moved(why="recover", cards=cards):
                return f"to take {name_of(cards[0])} back from your discards"
            case Moved(why="demolish"):
                return "to discard your opponent's locations"
    return "if you like, though it changes nothing just now"
