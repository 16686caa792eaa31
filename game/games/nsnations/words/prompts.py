"""Whose decision it is, and what they can do: anywhere, and with a mouse at the table."""

from collections.abc import Set

from game.core.decision import NOT_YOUR_TURN, Names, Option
from game.games.nsnations.rules.state import SET_UP, State
from game.games.nsnations.words.cards import short_name

GAME_OVER = "The game is over."
WINS_UNANSWERED = "Wins if unanswered!"
SWAP = "Swap them"
END_THE_TURN = "End the turn?"
DEALING = "The Gamemaster deals", "Four cards each, face up."
HURRY_COMPUTER = "A click hurries the animations."
HURRY = "One moment. A click hurries things up."
CHOOSE_TARGET = "Choose a lit target. Esc cancels."
CHOOSE_TARGET_OR_RECALL = "Choose a lit target, or the safe zone to recall. Esc cancels."
CHOOSE_PLACE = "Put it on a lit place. Esc cancels."
_LET_GO = {
    "attack": "Let go to attack {target}. Esc cancels.",
    "deploy": "Let go to deploy it. Esc cancels.",
    "play": "Let go to play it. Esc cancels.",
    "recall": "Let go to recall it. Esc cancels.",
}
ALL_ATTACK_TIP = "Drag this at a rival, and each nation that has yet to attack goes for it."
MISSED = "Drop it on a lit place."
MISSED_SWAP = "Your field is full. Drop it on the nation that it should replace."
MISSED_RIVAL = "Let go on a rival nation to attack it."
MISSED_LOCATION = "Both location slots are taken. Drop it on the one that it should replace."


def title(state: State, names: Names, asking: bool) -> str:
    """`asking` is whether the words are put to the player to move, or are only about them."""
    if (seat := state.to_move) is None:
        return f"{names.of[state.winners[0]]} wins" if state.winners else "Nobody wins"
    if state.question and asking:
        return "Will you answer?" if seat == names.you else f"{names.of[seat]}, answer?"
    return f"{names.of[seat]}'s answer" if state.question else turn_of(seat, names)


def turn_of(seat: int, names: Names) -> str:
    return "Your turn" if seat == names.you else f"{names.of[seat]}'s turn"


def prompt(state: State, verbs: Set[str]) -> str:
    if not verbs:
        return GAME_OVER if state.to_move is None else NOT_YOUR_TURN
    if state.question:
        return "Use a nation's ability, or pass."
    if state.round == SET_UP:
        return "Deploy nations from your safe zone." if "deploy" in verbs else "Press Ready."
    if verbs & {"deploy", "play"} and "attack" in verbs:
        return "Play cards from your safe zone first, then choose a nation to attack with."
    return "Choose a nation to attack with." if "attack" in verbs else table_prompt(state, verbs)


def table_prompt(state: State, verbs: Set[str]) -> str:
    if state.round == SET_UP and "deploy" in verbs:
        return "Drag nations from your safe zone to the field."
    if state.round == SET_UP:
        return "Press Ready."
    if verbs & {"deploy", "play"}:
        if "attack" in verbs:
            return "Play cards from your safe zone first, then drag a nation at a rival to attack."
        if "end" in verbs:
            return "Play cards from your safe zone first, then end the turn."
        return "Play a card from your safe zone."
    if "attack" in verbs:
        return "Drag a nation at a rival to attack."
    if "end" not in verbs:
        return "Use an ability." if "use" in verbs else "Drag a nation back to your safe zone."
    return "Use an ability, or end the turn." if "use" in verbs else "End the turn."


def let_go(option: Option) -> str:
    target = option.steps[-1].card
    return _LET_GO[option.move.split()[0]].format(target=target and short_name(target))


def under_end_turn(state: State, verbs: Set[str], attackers: int) -> str:
    if "end" not in verbs:
        return "Deploy a nation first" if verbs and state.round == SET_UP else ""
    if attackers > 1:
        return f"{attackers} nations have yet to attack"
    if attackers:
        return "1 nation has yet to attack"
    return "" if state.round == SET_UP else "No attacks are left"
