"""Whose decision it is, and what they can do."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.wording import counted
from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA, WARHEADS
from game.games.nuclear_war.rules.moves import PASS
from game.games.nuclear_war.rules.state import (
    OPENING_ROUND,
    Aim,
    Commit,
    Intercept,
    Plan,
    Replace,
    Retaliate,
)
from game.games.nuclear_war.words.prompts import weapon
from game.ui.gfx.theme import AQUA, PAPER, RED, YELLOW
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.table.prompt import Choice, Prompt

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable


def prompt_for(table: "NuclearWarTable") -> Prompt:
    """Its `colour` is that of the line's plate."""
    title, show = _title(table), table.show
    if table.animator.paused:
        return Prompt(title, "Click the dice to throw them.")
    if table.moves:
        prompt = _decision(table, title)
        if table.hint is None or table.choices.doubted is not None:
            return prompt
        return prompt._replace(line=table.hint.reason, colour=HINT_COLOUR)
    if table.state.question is None or show.dealing:
        return Prompt(title, show.caption or _latest(table), colour=PAPER)
    return Prompt(title, _waiting(table), colour=PAPER)


def _latest(table: "NuclearWarTable") -> str:
    if not table.log or table.log[-1].heading:
        return "Drawing cards." if table.state.winners is None else ""
    return f"{table.log[-1].text(table.players)}."


def _title(table: "NuclearWarTable") -> str:
    state, show = table.state, table.show
    if show.dealing:
        return "Setting up"
    if state.winners is not None:
        return "Game over"
    whose = "Your" if table.is_you(show.actor) else f"{table.name(show.actor)}'s"
    if table.animator.paused or show.blast is not None:
        return f"{whose} roll"
    if isinstance(state.question, Intercept | Replace):
        return f"{whose} decision"
    if show.avenger == show.actor:
        return f"{whose} final retaliation"
    if show.actor != state.turn or state.round == OPENING_ROUND:
        return f"{whose} {'opening' if state.round == OPENING_ROUND else 'move'}"
    return f"{whose} turn"


def _incoming(table: "NuclearWarTable") -> str:
    attack = table.state.attacks[0]
    return f"{weapon(attack.carrier, attack.warhead)} incoming!"


def _waiting(table: "NuclearWarTable") -> str:
    seat = table.show.actor
    name, you = table.name(seat), table.is_you(seat)
    subject = "You are" if you else f"{name} is"
    match table.state.question:
        case Intercept():
            return f"{_incoming(table)} {'Can you' if you else f'Will {name}'} intercept?"
        case Aim(card=card):
            return f"{subject} choosing a target for {CARDS[card].name}."
        case Retaliate():
            return f"{subject} pairing up everything that is left."
        case Replace():
            return f"Peace has returned. {subject} looking over the face-down cards."
    return f"{subject} choosing a card to lay face down."


def _decision(table: "NuclearWarTable", title: str) -> Prompt:
    state, choices, done = table.state, table.choices, partial(table.play, PASS)
    if choices.doubted is not None:
        buttons = [
            Choice("Lay it anyway", choices.insist, YELLOW),
            Choice("Keep it", choices.clear),
        ]
        return Prompt(title, choices.warning(choices.doubted[0]) or "", buttons, RED)
    match state.question:
        case Aim(card=card):
            aimed = CARDS[card]
            effect = f"{aimed.brief}." if card in WARHEADS | PROPAGANDA else aimed.rule
            return Prompt(title, f"{aimed.name}: {effect} Click a rival.")
        case Intercept():
            return _interception(table, title)
        case Retaliate():
            return _retaliation(table, title)
        case Replace():
            line = "Peace! Drag cards from your hand to replace your face-down ones, if you like."
            return Prompt(title, line, [Choice("Done", done, YELLOW)], AQUA)
        case _ if PASS in table.moves:
            return Prompt(title, "You have no card to lay.", [Choice("Pass", done, YELLOW)])
        case Commit(seat=seat):
            turn = "second" if state.seats[seat].face_down else "first"
            return Prompt(title, f"Drag a card into the dashed box, for your {turn} turn.")
        case Plan(may_deter=True):
            verbs = {move.verb for move in table.moves}
            if "place" not in verbs:
                return Prompt(title, "Drag a card to a deterrent slot.")
            deter = ", or first set a deterrent" * ("deter" in verbs)
            return Prompt(title, f"Drag a card into the dashed box{deter}.")
    return Prompt(title, "Now drag a card into the dashed box.")


def _interception(table: "NuclearWarTable", title: str) -> Prompt:
    weakest, nothing = table.moves[0], "You have no anti-missile that stops it."
    if weakest == PASS:
        line, stop = nothing, Choice("Intercept", None, tip=nothing)
    else:
        line = f"Your {CARDS[weakest.card].name} can stop it."
        stop = Choice("Intercept", partial(table.play, weakest), YELLOW)
    buttons = [stop, Choice("Take the hit", partial(table.play, PASS))]
    return Prompt(title, f"{_incoming(table)} {line}", buttons)


def _retaliation(table: "NuclearWarTable", title: str) -> Prompt:
    choices, announced = table.choices, len(table.state.attacks)
    if choices.pair is not None:
        line = f"{weapon(*choices.pair)} is ready. Click its target on the map."
        return Prompt(title, line, [Choice("Unload", choices.clear)])
    fire = Choice(
        "Fire!" if announced else "Go quietly",
        partial(table.play, PASS),
        RED if announced else PAPER,
    )
    if not choices.suggestion:
        line = (
            f"{counted(announced, 'attack')} ready." if announced else "You have nothing to fire."
        )
        return Prompt(title, line, [fire])
    line = "Drag a warhead onto a carrier, or take our suggestion."
    return Prompt(title, line, [Choice("Suggested salvo", choices.take_suggestion, YELLOW), fire])


def cover_reason(table: "NuclearWarTable") -> str:
    match table.state.question:
        case Intercept():
            return "An attack is coming. Do you intercept?"
        case Retaliate():
            return "Your final retaliation."
        case Replace():
            return "Peace has returned: you may replace your face-down cards."
        case Commit():
            return "Lay your first two cards."
    return "Your turn."
