"""The numbers that a star goal can ask about. Each game's `measures.py` has its own."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.events import Event
from game.core.games import module_for
from game.core.rules import S

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Played(Generic[S]):
    """A game so far, as one player knows it, so a count on the screen gives nothing away."""

    player: int
    state: S
    history: Sequence[Event]

    def events(self, kind: type[E]) -> list[E]:
        return [event for event in self.history if isinstance(event, kind)]


Measure = Callable[[Played[S]], int]


def measures_for(game: str) -> Mapping[str, Measure[Any]]:
    own: Mapping[str, Measure[Any]] = {}
    with suppress(ModuleNotFoundError):  # A game needs none of its own.
        own = module_for(game, "measures").MEASURES
    return {"rounds": lambda played: played.state.round, **own}
