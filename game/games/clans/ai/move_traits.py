"""How a move of Nuke! looks to the people at the table."""

from game.ai.game_ai import Fortune
from game.ai.move_traits import Traits
from game.core.events import Event
from game.core.match import View
from game.core.zones import HIDDEN
from game.games.clans.rules.cards import FALLOUT, PICKPOCKET
from game.games.clans.rules.events import Challenged, Flashed, Fought, PutOut
from game.games.clans.rules.moves import HAND, Move
from game.games.clans.rules.state import State

_HOSTILE = (FALLOUT, PICKPOCKET)


def harm(event: Event) -> tuple[int, int] | None:
    if isinstance(event, Challenged):
        return event.attacker, event.defender
    if isinstance(event, Flashed) and event.card in _HOSTILE and event.target is not None:
        return event.seat, event.target
    return None


def fortune(event: Event) -> Fortune | None:
    if isinstance(event, Fought) and event.winner is not None:
        return event.defender, "lucky" if event.winner == event.defender else "unlucky"
    return (event.seat, "out") if isinstance(event, PutOut) else None


def traits(view: View[State, Move], move: Move) -> Traits:
    """A gamble stakes something on a card unseen. Caution hides, and lets a fight go by."""
    state = view.state
    assert view.player is not None
    own = state.seats[view.player]
    match move:
        case Move(verb="fight", target=int(target)):
            return Traits((target,), gamble=state.seats[target].table == [HIDDEN])
        case Move(verb="flash", target=int(target)) if move.card in _HOSTILE:
            return Traits((target,), gamble=move.card == PICKPOCKET)
        case Move(verb="swap") if state.reward:
            return Traits((state.reward.loser,), gamble=move.theirs == HAND)
        case Move(verb="nuke"):
            return Traits(gamble=len(own.goals) <= state.options.goals_to_call)
        case Move(verb="table"):
            return Traits(cautious=own.exposed)
        case Move(verb="give"):
            return Traits(cautious=state.step == "fight" and not state.callers)
    return Traits(cautious=move.verb == "flip")
