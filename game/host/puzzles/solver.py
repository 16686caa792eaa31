"""Whether a goal can be forced against every reply, every roll and every guessed world."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.msgpack import encode

from game.core.games import rules_for
from game.core.match import AnyView
from game.host.puzzles.goals import puzzle_rules


class World(NamedTuple):
    state: Any
    left: int
    """How many of the goal's `ends_with` events are still to come."""


class TooManyMoves(Exception):
    """The search has used up its `limit`."""


class Solver:
    """The player must make one move in all the worlds that look alike to the whole table.

    So a line that it finds never leans on a hidden card. The rivals see everything.
    """

    def __init__(self, game: str, goal: str, player: int, number: int) -> None:
        self.rules, self.game = rules_for(game), puzzle_rules(game)
        self.goal, self.player, self.number = self.game.goals[goal], player, number
        self.shortest = False
        """Whether to search on after a first solution."""
        self.limit: int | None = None
        self.tried = 0
        self._known: dict[bytes, int | None] = {}

    def worlds(self, view: AnyView, left: int, seed: int = 0) -> list[World]:
        return [World(state, left) for state in self.game.worlds(view, Random(seed))]

    def result(self, world: World) -> bool | None:
        """Whether the goal was reached, or `None` while that is open."""
        is_over = world.left <= 0 or world.state.winners is not None
        if is_over or self.goal.ends_when_met:
            is_met = self.goal.is_met(world.state, self.player, self.number)
            return is_met if is_met or is_over else None
        return None

    def moves(self, state: Any) -> Sequence[Any]:
        legal = self.rules.legal_moves(state, state.to_move)
        return self.goal.distinct(state, self.player, legal)

    def outcomes(self, world: World, move: Any) -> Iterator[tuple[Any, World, list[Any]]]:
        """For each roll: the state with it fixed, the world after the move, and the events."""
        for before in self.game.rolls(world.state, move):
            self.tried += 1
            if self.limit is not None and self.tried > self.limit:
                raise TooManyMoves
            state = before.clone()
            events = self.rules.apply(state, state.to_move, move)
            left = world.left - [*map(type, events)].count(self.goal.ends_with)
            yield before, World(state, left), events

    def steps(self, worlds: Sequence[World]) -> int | None:
        """How many more moves the player needs to force the goal. `None` if it cannot be forced."""
        results = [self.result(world) for world in worlds]
        if False in results:
            return None
        worlds = [world for world, result in zip(worlds, results, strict=True) if result is None]
        if not worlds:
            return 0
        if self.goal.is_hopeless(worlds[0].state, self.player, self.number):
            return None
        key = encode(worlds)
        if key not in self._known:
            self._known[key] = None  # Going round in a circle solves nothing.
            is_own = worlds[0].state.to_move == self.player
            self._known[key] = self._best(worlds) if is_own else self._worst(worlds, None)
        return self._known[key]

    def steps_after(self, worlds: Sequence[World], move: Any) -> int | None:
        """The same, after this move of the player's."""
        # Most lines fail in any world, and one world is quicker to search than all.
        if len(worlds) > 1 and self._worst(worlds[:1], move) is None:
            return None
        return self._worst(worlds, move)

    def _best(self, worlds: Sequence[World]) -> int | None:
        others = [set(self.rules.legal_moves(it.state, self.player)) for it in worlds[1:]]
        found = []
        for move in self.moves(worlds[0].state):
            is_known = all(move in legal for legal in others)
            if is_known and (steps := self.steps_after(worlds, move)) is not None:
                found.append(steps + 1)
                if not self.shortest or not steps:
                    break
        return min(found, default=None)

    def _worst(self, worlds: Sequence[World], own_move: Any) -> int | None:
        """After the player's move or, with none, after every move of a rival."""
        alike: dict[bytes, list[World]] = defaultdict(list)
        for world in worlds:
            for move in self.moves(world.state) if own_move is None else (own_move,):
                for _, after, events in self.outcomes(world, move):
                    if (result := self.result(after)) is False:
                        return None
                    if result is None:
                        seen = [event.seen_by(None) for event in events]
                        alike[encode((after.state.to_move, seen))].append(after)
        longest = 0
        for group in alike.values():
            if (steps := self.steps(group)) is None:
                return None
            longest = max(longest, steps)
        return longest
