"""How a move looks to the people at the table. Each game's `manner.py` has these functions too."""

from typing import Any, NamedTuple

from game.ai.judgement import part_of
from game.core.events import Event
from game.core.match import AnyView


class Traits(NamedTuple):
    hurts: tuple[int, ...] = ()
    """The players that the move is aimed against."""
    cautious: bool = False
    gamble: bool = False


def reason(view: AnyView, move: Any) -> str:
    """One plain sentence on what a legal move is, and what is good about it."""
    sentence: str = part_of(view.rules.name, "manner").reason(view, move)
    return sentence


def harm(game: str, event: Event) -> tuple[int, int] | None:
    """The attacker and the victim, as players, if this public event is an attack."""
    players: tuple[int, int] | None = part_of(game, "manner").harm(event)
    return players


def traits(view: AnyView, move: Any) -> Traits:
    """Letting an out-of-turn move go by has none."""
    return Traits() if move is None else part_of(view.rules.name, "manner").traits(view, move)
