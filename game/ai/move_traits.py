"""How a move looks to the people at the table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.events import Event
from game.core.match import AnyView
from game.rules import module_for


class Traits(NamedTuple):
    hurts: tuple[int, ...] = ()
    """The players that the move is aimed against."""
    cautious: bool = False
    gamble: bool = False


def reason(view: AnyView, move: Any, names: Sequence[str]) -> str:
    """One plain sentence on a legal move and what is good about it. `names` are by player."""
    sentence: str = module_for(view.rules.name, "game.ai", "move_traits").reason(view, move, names)
    return sentence


def harm(game: str, event: Event) -> tuple[int, int] | None:
    """The attacker and the victim, as players, if this public event is an attack."""
    players: tuple[int, int] | None = module_for(game, "game.ai", "move_traits").harm(event)
    return players


def traits(view: AnyView, move: Any) -> Traits:
    """Letting an out-of-turn move go by has none."""
    return (
        Traits()
        if move is None
        else module_for(view.rules.name, "game.ai", "move_traits").traits(view, move)
    )
