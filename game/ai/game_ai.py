"""What a game's `ai` package gives the shared code, as its `AI`."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, Protocol

from game.ai.move_traits import Traits
from game.ai.search_model import SearchModel
from game.core.events import Event
from game.core.games import module_for
from game.core.match import View
from game.core.rules import M, S

Fortune = tuple[int, Literal["lucky", "unlucky", "out"]]


class Plan(Protocol[S, M]):
    """What a hint's reason has promised, for this turn or the player's next."""

    def moves(self, view: View[S, M]) -> Sequence[M] | None:
        """The legal moves that carry it out, or `None` if this is not its moment."""

    def what_changed(self, view: View[S, M], move: M, names: Sequence[str]) -> str:
        """A sentence on why this other move is advised instead."""


@dataclass(frozen=True)
class GameAI(Generic[S, M]):
    easy: Callable[[View[S, M], Random], M | None]
    normal: Callable[[View[S, M], Random], M | None]
    """Picks one of the view's legal moves, or `None` to let an out-of-turn move go by."""
    search_model: SearchModel[S, M] | None = None
    """Without one, `hard` plays as `normal`, temperaments do nothing and there are no odds."""
    reason: Callable[[View[S, M], M, Sequence[str]], str] = lambda view, move, names: ""
    """One plain sentence on a legal move and what is good about it. The names are by player."""
    harm: Callable[[Event], tuple[int, int] | None] = lambda event: None
    """The attacker and the victim, as players, if this public event is an attack."""
    traits: Callable[[View[S, M], M], Traits] = lambda view, move: Traits()
    plan: Callable[[View[S, M], M], Plan[S, M] | None] = lambda view, move: None
    luck_rules: Container[int] = ()
    """The numbers of players at which `hard` is little or no stronger than `normal`."""
    fortune: Callable[[Event], Fortune | None] = lambda event: None
    """The player whom this public event is a stroke of luck for, or a blow, or puts out."""


def ai_for(name: str) -> GameAI[Any, Any]:
    ai: GameAI[Any, Any] = module_for(name, "ai").AI
    return ai
