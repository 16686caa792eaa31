"""What a game's `puzzle_goals.py` gives the shared code, as its `PUZZLES`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from game.core.events import Event, TurnBegan
from game.core.games import module_for
from game.core.match import View
from game.core.rules import M, S


@dataclass(frozen=True)
class Goal(Generic[S, M]):
    """Its functions take a state, the player, and the puzzle's number if they need one."""

    say: str
    """A sentence, with a gap for the `number`."""
    is_met: Callable[[S, int, int], bool]
    shortfall: Callable[[S, int, Sequence[str]], str]
    """Why it is not met, given the players' names."""
    length: Callable[[S], int] = lambda start: 1
    """After how many `ends_with` events it is judged, unless the game ends first."""
    ends_with: type[Event] = TurnBegan
    ends_when_met: bool = False
    is_hopeless: Callable[[S, int, int], bool] = lambda state, player, number: False
    """Only saves time: it may be true only if no line can reach the goal."""
    distinct: Callable[[S, int, Sequence[M]], Sequence[M]] = lambda state, player, moves: moves
    """The awaited player's moves, less those that the goal cannot tell from one that is kept."""


@dataclass(frozen=True)
class GamePuzzles(Generic[S, M]):
    goals: Mapping[str, Goal[S, M]]
    worlds: Callable[[View[S, M], Random], list[S]]
    """Guesses at what is hidden, chosen so that the worst cases are among them."""
    rolls: Callable[[S, M], Iterable[S]] = lambda state, move: (state,)
    """The state with each roll that matters fixed, if this move throws dice."""
    situation: Callable[[S, int], str] = lambda state, player: ""
    """What a player who had watched the game would know, and the table does not show."""
    note: str = ""
    """How this game's puzzles differ from an ordinary game."""


def has_won(state: Any, player: int, number: int) -> bool:
    return player in (state.winners or ())


def puzzle_rules(game: str) -> GamePuzzles[Any, Any]:
    found: GamePuzzles[Any, Any] = module_for(game, "puzzle_goals").PUZZLES
    return found
