"""Words for why a move is not legal. What is legal is decided in legal.py alone."""

from game.core.zones import holds
from game.games.clans.rules.cards import CARDS, FLASHES
from game.games.clans.rules.legal import is_ceased
from game.games.clans.rules.moves import Move
from game.games.clans.rules.state import State

CEASEFIRE = "The ceasefire holds until everyone has had a turn."
_REWARDS = ("swap", "flip", "pass")


def refusal(state: State, player: int, move: Move) -> str:
    if state.seats[player].out:
        return "You are out of the game."
    if move.verb == "nuke":
        if player in state.callers:
            return "You have called Nuke! already."
        return "Nobody may call Nuke! until the dealer's first turn is over."
    if player != state.to_move:
        if state.reward is not None:
            return "The winner of the fight must choose a reward first."
        return "It is not your turn."
    return _wrong_step(state, move) or _wrong_seat(state, move) or _wrong_card(state, player, move)


def _wrong_step(state: State, move: Move) -> str | None:
    if state.opening:
        return None if move.verb == "give" else "The dealer starts the game by giving a card."
    if state.reward is not None:
        return None if move.verb in _REWARDS else "Choose your reward first: swap, flip or none."
    if move.verb == "pass":
        return "A turn cannot be passed: it ends when you give a card to the left."
    if move.verb in _REWARDS:
        return "Only the winner of a fight gets a reward, and only one."
    if move.verb == "fight" and state.ceasefire:
        return CEASEFIRE
    if move.verb == "flash" and is_ceased(state, move.card):
        return CEASEFIRE
    if move.verb == "table" and state.has_tabled:
        return "You have changed your table card once this turn already."
    if move.verb == "table" and state.has_discarded:
        return "The table card can be changed only before you discard or flash."
    if move.verb in ("discard", "flash") and state.has_discarded:
        return "You have had your one discard or Flash Card this turn."
    if move.verb in ("fight", "give") and not state.has_discarded:
        return f"Discard a card or play a Flash Card before you {move.verb}."
    if move.verb == "fight" and state.has_fought:
        return "You have fought once this turn already."
    return None


def _wrong_seat(state: State, move: Move) -> str | None:
    if move.target is None:
        return None
    if move.target >= state.players:
        return f"There is no seat {move.target}: they are 0 to {state.players - 1}."
    if move.target == state.turn:
        return "Choose a rival, not yourself."
    return "That player is out of the game." if state.seats[move.target].out else None


def _wrong_card(state: State, player: int, move: Move) -> str:
    hand = state.seats[player].hand
    for card in (move.card, move.mine):
        if card in CARDS and card not in hand:
            return f"You have no {CARDS[card].name} in your hand."
    name = CARDS[move.card].name
    if move.verb == "table":
        return f"Only an object can be your table card, and {name} is not one."
    if move.card not in FLASHES:
        return f"{name} is not a Flash Card."
    if not holds(hand, [move.card, move.mine]):
        return f"{name} cannot trade itself away: choose another card in your hand."
    return f"There is no {CARDS[move.theirs].name} in the discards."
