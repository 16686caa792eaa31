"""How a move of Nuclear War looks to the table: whom it hurts."""

from game.ai.game_ai import Fortune
from game.ai.move_traits import Traits
from game.core.events import Event
from game.core.match import View
from game.games.nuclear_war.rules.cards import ANTI_MISSILES, CARDS, PROPAGANDA, SECRETS
from game.games.nuclear_war.rules.events import (
    Eliminated,
    Intercepted,
    Launched,
    PopulationChanged,
    Rolled,
)
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Aim, Intercept, State

_UNDERHAND = {card for card in PROPAGANDA | SECRETS if CARDS[card].effect in ("steal", "kill")}


def harm(event: Event) -> tuple[int, int] | None:
    match event:
        case Launched(attack=attack):
            return attack.attacker, attack.target
        case PopulationChanged(other=int(culprit)) if (
            event.cause in _UNDERHAND and event.change < 0
        ):
            return culprit, event.seat
    return None


def fortune(event: Event) -> Fortune | None:
    match event:
        case Eliminated(seat=seat):
            return seat, "out"
        case Rolled(attack=attack, blast=blast) if blast.result == "backfire" or not blast.damage:
            return attack.target, "lucky"
        case Rolled(attack=attack, blast=blast) if blast.damage > blast.listed:
            return attack.attacker, "lucky"
        case Intercepted(attack=attack):
            return attack.attacker, "unlucky"
    return None


def traits(view: View[State, Move], move: Move) -> Traits:
    """To start a war, or to let an attack through, is a gamble; to keep the peace is cautious."""
    state, question = view.state, view.state.question
    assert question is not None
    if move.target is not None:
        is_gift = isinstance(question, Aim) and CARDS[question.card].effect == "give"
        return Traits(hurts=() if is_gift else (move.target,))
    if isinstance(question, Intercept):
        return Traits(cautious=move != PASS, gamble=move == PASS and len(view.legal_moves) > 1)
    if move.verb == "place":
        last = forecast(state, question.seat, move)[-1]
        starts_war = last.outcome == "attack" and not last.war
        return Traits(cautious=last.outcome == "propaganda", gamble=starts_war)
    return Traits(cautious=move.verb == "deter" and move.card in ANTI_MISSILES)
