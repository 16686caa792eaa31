"""What a game provides. Everything else (matches, views, saves, bots, the table) builds on it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.options import Option


class GameState(Protocol):
    """A msgspec Struct of plain data, so that any moment can be cloned and saved."""

    chance: Chance
    round: int
    winners: tuple[int, ...] | None

    @property
    def players(self) -> int: ...

    @property
    def to_move(self) -> int | None: ...

    def clone(self) -> Self: ...


S = TypeVar("S", bound=GameState)
M = TypeVar("M", bound=Hashable)


@dataclass(frozen=True)
class Rules(Generic[S, M]):
    """One game's rules, as module-level functions (views are pickled for the AI worker)."""

    name: str
    title: str
    players: range
    options: Sequence[Option]
    state_type: type[S]

    shuffle: Callable[[int, Chance, dict[str, Any]], S]
    """The table for this many players and these options, before any card is dealt."""
    deal: Callable[[S], list[Event]]
    """Deal, and run on to the first decision."""
    arrange: Callable[[object, Chance, dict[str, Any]], S]
    position: Callable[[S], dict[str, Any]]
    check: Callable[[S], None]
    """Raise a `ValueError` unless a loaded state can be played on."""

    legal_moves: Callable[[S, int], tuple[M, ...]]
    """The only judge of what is legal. Gives the same answer on that player's masked state."""
    parse: Callable[[list[str]], M]
    """The move that these lower-case words name, with its lists of cards in standard order."""
    refusal: Callable[[S, int, M], str]
    """Words why a move is not among the legal ones, from what that player may know."""
    apply: Callable[[S, int, M], list[Event]]

    mask: Callable[[S, int | None], tuple[S, list[str]]]
    """A copy with `HIDDEN` for each card that the player may not know, and those cards."""
    unmask: Callable[[S, list[str], Random], None]
    """Deal the unseen cards, already shuffled, into a masked state's hidden places."""
    cards: Sequence[str] = ()
    """Every card's id. If they are given, a save or a replay that names another is refused."""

    def accept(self, state: S, player: int, move: object, legal: Sequence[M]) -> M:
        """The legal move that `move` or its notation stands for; else raise `IllegalMove`."""
        if state.winners is not None:
            raise IllegalMove("The game is over.")
        if move in legal:
            return legal[legal.index(move)]
        parsed = self.parse(str(move).lower().split())
        if parsed not in legal:
            raise IllegalMove(self.refusal(state, player, parsed))
        return parsed
