"""Whose decision it is, what they can do, and why a drop is refused."""

from collections.abc import Collection

from game.core.decision import Names
from game.core.wording import winners_headline
from game.games.clans.rules.cards import CARDS, FLASHES, PICKPOCKET, SCAVENGE, title
from game.games.clans.rules.countdown import catcher
from game.games.clans.rules.events import Flashed
from game.games.clans.rules.state import State
from game.games.clans.words.captions import winners

LABELS = {
    "discard": "Discard",
    "lay": "Make it your table card",
    "play": "Play it",
    "deck": "Give to the deck",
    "fight": "Fight with your table card",
    "swap": "Swap your table card",
    "their-table": "Take their table card",
    "their-hand": "Take a hand card",
    "discards": "Take this discard",
    "leave": "Leave it with them",
    "flip": "Flip mine down",
    "pass": "No reward",
    "nuke": "Nuke!",
}
DROP_TAGS = {
    "discard": "Discard",
    "lay": "Table",
    "deck": "Give",
    "table": "Take this card",
    "leave": "Leave it here",
}
THEN = {
    "card": "Choose what to do with it.",
    "fight": "Choose a rival to fight.",
    "swap": "Choose what to take for it.",
    SCAVENGE: "Choose a card from your hand to trade away.",
    PICKPOCKET: "Choose the card from your hand that you will leave.",
    "discards": "Choose the discard that you want.",
    "leave": "Leave this card, and take a random one of theirs.",
}
_STEPS = {
    "opening": "You are the dealer. Choose a card to give, to start the game.",
    "table": "Discard a card or play a Flash Card. If you like, change your table card first.",
    "discard": "Discard a card or play a Flash Card.",
    "fight": "Fight a rival with your table card, or give a card to end your turn.",
    "give": "Give a card to end your turn.",
    "reward": "Swap a card with the loser, flip your table card down, or take no reward.",
}
_ONLY_MOVES = {
    "table": "Drag an object onto your table card.",
    "discard": "Drag a card to the discards.",
    "flash": "Drag a Flash Card to where it should be played.",
    "fight": "Drag your table card onto a rival to fight.",
    "nuke": "Press Nuke! to call.",
}
_GIVING = {
    "opening": "You are the dealer. Drag a hand card to {name} to start the game.",
    "fight": "Drag your table card onto a rival to fight, "
    "or a hand card to {name} to end your turn.",
    "give": "Drag a hand card to {name} to end your turn.",
}
DEALING = "Dealing", "Everyone gets a secret character and four objects."
REVEAL = "The reveal", "Callers show first, in the order they called."
GLIMPSE = "For your eyes only", "It is written in your notebook."
CAN_WIN = "Could win!"
MISSED = "Drop it on a lit place."


def decision(state: State, player: int, names: Names) -> tuple[str, str]:
    if state.to_move is None:
        return winners_headline(names.of, state.winners or ()), ""
    if player != state.to_move:
        return turn(state.turn, names), f"Waiting for {names.of[state.to_move]}."
    return "You won the fight" if state.reward else turn(player, names), _STEPS[state.step]


def turn(seat: int, names: Names) -> str:
    return "Your turn" if seat == names.you else f"{names.of[seat]}'s turn"


def how_to_drag(state: State, verbs: Collection[str], names: Names) -> str:
    """A lesson allows one verb, which need not be the one that the turn's step suggests."""
    only = next(iter(verbs)) if len(verbs) == 1 else ""
    if only in _ONLY_MOVES:
        return _ONLY_MOVES[only]
    step, left = "give" if only == "give" and not state.opening else state.step, catcher(state)
    if step in _GIVING:
        return _GIVING[step].format(name="the deck" if left is None else names.of[left])
    words = _ONLY_MOVES["discard"]
    if FLASHES.intersection(state.seats[state.turn].hand):
        words = "Drag a card to the discards or play a Flash Card."
    extra = "If you like, drag an object onto your table card first."
    return f"{words} {extra}" if step == "table" else words


def how_to_trade(target: int | None, names: Names) -> str:
    if target is None:
        return "Drag a card from your hand onto the discard that you want."
    return f"Now drag the card that you will leave onto {names.of[target]}."


def reward(winner: int, why: str, names: Names) -> tuple[str, str]:
    how = "To swap, drag a card onto their card or their seat."
    return f"{winners((winner,), names)} Choose a reward", f"{why} {how}"


def call(seat: int, names: Names) -> tuple[str, str]:
    heading = "You call Nuke!" if seat == names.you else f"{names.of[seat]} calls Nuke!"
    return heading, "Play goes on until the reveal."


def flash(event: Flashed, names: Names) -> tuple[str, str]:
    card, player = CARDS[event.card], names.of[event.seat]
    heading = f"You play {card.name}" if event.seat == names.you else f"{player} plays {card.name}"
    if event.target is None:
        return heading, card.brief
    return heading, f"On {names.of[event.target]}: {card.brief}"


def cover(state: State) -> str:
    if state.opening:
        return "You deal: give a card."
    if state.reward is None:
        return "Your turn goes on." if state.has_tabled or state.has_discarded else "Your turn."
    if state.reward.winner != state.turn:
        return "Choose above, or open your hand to swap a card."
    return "You won the fight: choose your reward."


def why_not_unaimed(card: str) -> str:
    if card == SCAVENGE:
        return "There are no discards to scavenge."
    return f"{title(card)} needs a target: drop it on a rival."


def why_not_aimed(card: str) -> str:
    return f"{title(card)} has no target: drop it in the middle."


def wrong_recipient(state: State, names: Names) -> str:
    if (left := catcher(state)) is None:
        return "This card goes on top of the deck."
    return f"Cards travel to the left: yours goes to {names.of[left]}."
