"""Whose decision it is, what they are asked, and what their buttons say."""

from collections.abc import Sequence

from game.core.decision import Names, Option
from game.core.wording import winners_headline
from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA, WARHEADS
from game.games.nuclear_war.rules.state import (
    OPENING_ROUND,
    Aim,
    Commit,
    Intercept,
    Plan,
    Replace,
    Retaliate,
    State,
    Step,
)

PLACES = {
    "place": "Lay it face down",
    "deter": "Show it as a deterrent",
    "undeter": "Take it back",
    "intercept": "Intercept",
}
SLOTS = ("Replace the next card", "Replace the card after it")
WHERE, LOAD = "What will you do with it?", "Choose a carrier for it."
CAN_WIN = "Could win!"
LAY_ANYWAY, KEEP, UNLOAD, SUGGESTED = "Lay it anyway", "Keep it", "Unload", "Suggested salvo"
THROW, NO_DEFENCE = "Click the dice to throw them.", "You have no anti-missile that stops it."
MISSED, TO_CARRIER = "Drop it on a lit place.", "Drop it on a lit carrier."
SETTING_UP, DRAWING = "Setting up", "Drawing cards."
COVER_REASONS: dict[type, str] = {
    Intercept: "An attack is coming. Do you intercept?",
    Aim: "Click your target.",
    Retaliate: "Your final retaliation.",
    Replace: "Peace has returned: you may replace your face-down cards.",
    Commit: "Lay your first two cards.",
}
YOUR_TURN = "Your turn."

_TITLES = {
    "roll": ("Your roll", "{name}'s roll"),
    "decision": ("Your decision", "{name}'s decision"),
    "retaliation": ("Your final retaliation", "{name}'s final retaliation"),
    "opening": ("Your opening", "{name}'s opening"),
    "move": ("Your move", "{name}'s move"),
    "turn": ("Your turn", "{name}'s turn"),
}
_WAITING: dict[type, tuple[str, str]] = {
    Intercept: (
        "{weapon} incoming! Can you intercept?",
        "{weapon} incoming! Will {name} intercept?",
    ),
    Aim: ("You are choosing a target for {card}.", "{name} is choosing a target for {card}."),
    Retaliate: (
        "You are pairing up everything that is left.",
        "{name} is pairing up everything that is left.",
    ),
    Replace: (
        "Peace has returned. You are looking over the face-down cards.",
        "Peace has returned. {name} is looking over the face-down cards.",
    ),
}
_LAYING = (
    "You are choosing a card to lay face down.",
    "{name} is choosing a card to lay face down.",
)
_ASKING = {
    "aim": ("{card}: {effect} Choose a rival.", "{card}: {effect} Click a rival."),
    "load": ("Choose a warhead to fire.", "Drag a warhead onto a carrier, or take our suggestion."),
    "loaded": (
        "{weapon} is ready. Choose its target.",
        "{weapon} is ready. Click its target on the map.",
    ),
    "replace": (
        "Peace! Choose cards from your hand to replace your face-down ones, if you like.",
        "Peace! Drag cards from your hand to replace your face-down ones, if you like.",
    ),
    "first": (
        "Choose a card to lay face down, for your first turn.",
        "Drag a card into the dashed box, for your first turn.",
    ),
    "second": (
        "Choose a card to lay face down, for your second turn.",
        "Drag a card into the dashed box, for your second turn.",
    ),
    "deter": ("Choose a card to show as a deterrent.", "Drag a card to a deterrent slot."),
    "lay": ("Choose a card to lay face down.", "Drag a card into the dashed box."),
    "either": (
        "Choose a card to lay face down, or first set a deterrent.",
        "Drag a card into the dashed box, or first set a deterrent.",
    ),
    "now": ("Now choose a card to lay face down.", "Now drag a card into the dashed box."),
}
"""For any screen, and for one with a mouse."""


def about(names: Names, seat: int, to_you: str, of_another: str, **gaps: object) -> str:
    return (to_you if seat == names.you else of_another).format(name=names.of[seat], **gaps)


def weapon(carrier: str, warhead: str) -> str:
    return f"{CARDS[carrier].name} with {CARDS[warhead].megatons} Mt"


def _incoming(state: State) -> str:
    return weapon(state.attacks[0].carrier, state.attacks[0].warhead) if state.attacks else ""


def title(state: State, names: Names, seat: int, doing: str = "") -> str:
    if state.winners is not None:
        return winners_headline(names.of, state.winners)
    usual = "opening" if state.round == OPENING_ROUND else "turn" if seat == state.turn else "move"
    return about(names, seat, *_TITLES[doing or usual])


def title_now(state: State, names: Names) -> str:
    doing: dict[type, str] = {Intercept: "decision", Replace: "decision", Retaliate: "retaliation"}
    return title(state, names, state.to_move or 0, doing.get(type(state.question), ""))


def waiting(state: State, names: Names, question: Step | None = None) -> str:
    if (question := question or state.question) is None:
        return ""
    card = CARDS[question.card].name if isinstance(question, Aim) else ""
    sentences = _WAITING.get(type(question), _LAYING)
    return about(names, question.seat, *sentences, card=card, weapon=_incoming(state))


def asking(state: State, options: Sequence[Option], mouse: bool = False) -> str:
    ends, ready = {option.steps[-1].kind for option in options}, len(state.attacks)
    match state.question:
        case Aim(card=card):
            aimed = CARDS[card]
            effect = f"{aimed.brief}." if card in WARHEADS | PROPAGANDA else aimed.rule
            return _ASKING["aim"][mouse].format(card=aimed.name, effect=effect)
        case Intercept() if "intercept" in ends:
            weakest = CARDS[options[0].steps[0].card].name
            return f"{_incoming(state)} incoming! Your {weakest} can stop it."
        case Intercept():
            return f"{_incoming(state)} incoming! {NO_DEFENCE}"
        case Retaliate() if "seat" not in ends:
            few = ("You have nothing to fire.", "1 attack ready.")
            return few[ready] if ready < len(few) else f"{ready} attacks ready."
        case Retaliate():
            asked = "load"
        case Replace():
            asked = "replace"
        case _ if "pass" in ends:
            return "You have no card to lay."
        case Commit(seat=seat):
            asked = "second" if state.seats[seat].face_down else "first"
        case Plan(may_deter=True):
            asked = "deter" if "place" not in ends else "either" if "deter" in ends else "lay"
        case _:
            asked = "now"
    return _ASKING[asked][mouse]


def loaded(carrier: str, warhead: str, mouse: bool = False) -> str:
    return _ASKING["loaded"][mouse].format(weapon=weapon(carrier, warhead))


def aim_at(name: str) -> str:
    return f"Aim at {name}"


def pass_label(state: State) -> str:
    fire = "Fire!" if state.attacks else "Go quietly"
    labels: dict[type, str] = {Intercept: "Take the hit", Replace: "Done", Retaliate: fire}
    return labels.get(type(state.question), "Pass")
