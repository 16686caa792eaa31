"""A game in progress, and one player's view of it."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from random import Random
from typing import Any, Generic

import msgspec

from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.rules import M, Rules, S
from game.core.wording import quoted

_NOBODY = object()


class Match(Generic[S, M]):
    """The whole truth of one game. Players, bots and the table get a `View` of it."""

    def __init__(self, rules: Rules[S, M], state: S) -> None:
        self.rules = rules
        self.state = state
        self._players = state.players
        self._legal: tuple[M, ...] = ()
        self._legal_for = _NOBODY
        """The player, already checked, whose moves `_legal` holds."""

    to_move: int | None = property(attrgetter("state.to_move"))  # type: ignore[assignment]
    """Read at every move, so it costs no call in Python."""

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self.state.winners

    def legal_moves(self, player: int) -> Sequence[M]:
        if player is not self._legal_for:
            self._check_player(player, ValueError)
            state = self.state
            self._legal = self.rules.legal_moves(state, player) if state.winners is None else ()
            self._legal_for = player
        return self._legal

    def apply(self, player: int, move: M | str) -> list[Event]:
        """Make a move and run on to the next decision. A refused move changes nothing."""
        if player is not self._legal_for:
            self._check_player(player, IllegalMove)
            self.legal_moves(player)
        for accepted in self._legal:
            if accepted is move:
                break
        else:
            accepted = self.rules.accept(self.state, player, move, self._legal)
        self._legal_for = _NOBODY
        return self.rules.apply(self.state, player, accepted)

    def clone(self) -> "Match[S, M]":
        return Match(self.rules, self.state.clone())

    def position(self) -> dict[str, Any]:
        return self.rules.position(self.state)

    def view(self, player: int | None) -> "View[S, M]":
        if player is not None:
            self._check_player(player, ValueError)
        masked, unseen = self.rules.mask(self.state, player)
        masked.chance = Chance()
        return View(self.rules, player, masked, tuple(sorted(unseen)))

    def _check_player(self, player: object, error: type[ValueError]) -> None:
        if type(player) is not int or not 0 <= player < self._players:
            raise error(f"There is no player {quoted(player)}: they are 0 to {self._players - 1}.")


class View(Generic[S, M]):
    """A masked copy of the state, with no way back to the match that it came from.

    `unseen` is every card whose place the player does not know, sorted: what anyone
    could work out from the card list by counting.
    """

    def __init__(
        self, rules: Rules[S, M], player: int | None, state: S, unseen: tuple[str, ...]
    ) -> None:
        self.rules = rules
        self.player = player
        self.state = state
        self.unseen = unseen

    @property
    def to_move(self) -> int | None:
        return self.state.to_move

    @cached_property
    def legal_moves(self) -> Sequence[M]:
        if self.player is None or self.state.winners is not None:
            return ()
        return self.rules.legal_moves(self.state, self.player)

    def why_not(self, move: M | str) -> str | None:
        if self.player is None:
            return "Only a player can make a move."
        try:
            self.rules.accept(self.state, self.player, move, self.legal_moves)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def sample(self, rng: Random) -> Match[S, M]:
        """A whole game that this view could be a view of."""
        state, unseen = self.state.clone(), list(self.unseen)
        rng.shuffle(unseen)
        self.rules.unmask(state, unseen, rng)
        state.chance = Chance.drawn_from(rng)
        return Match(self.rules, state)

    def to_dict(self) -> dict[str, Any]:
        known: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self.state))
        del known["chance"]
        return {"game": self.rules.name, "player": self.player, "to_move": self.to_move} | known

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.player, self.state) == (other.player, other.state)


AnyMatch = Match[Any, Any]
AnyView = View[Any, Any]
