"""One try at a puzzle. It plays the rivals and the luck, so that a wrong line is seen to fail."""

from random import Random
from typing import Any

from game.ai import Bot
from game.core.events import Event
from game.core.match import AnyMatch, Match
from game.host.puzzles.catalogue import Puzzle
from game.host.puzzles.solver import Solver, World


class Judge:
    """Any line that reaches the goal against it is a solution."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.match: AnyMatch = puzzle.match()
        assert self.match.to_move is not None
        self.player = self.match.to_move
        self.solver = Solver(puzzle.game, puzzle.goal, self.player, puzzle.number)
        self.left = self.solver.goal.length(self.match.state)
        self.made: list[str] = []
        """The player's moves."""
        self.mistake: int | None = None
        """Which of them gave up the sure way to the goal."""
        self.was_gamble = False
        """That move might have worked, with other hidden cards or rolls."""
        self._solution = puzzle.solution

    @property
    def result(self) -> bool | None:
        return self.solver.result(self._world)

    @property
    def _world(self) -> World:
        return World(self.match.state, self.left)

    def worlds(self) -> list[World]:
        return self.solver.worlds(self.match.view(self.player), self.left)

    def next_move(self) -> str | None:
        """The solution's, while the player has kept to it."""
        done = len(self.made)
        is_on_course = self.made == self._solution[:done] and done < len(self._solution)
        return self._solution[done] if is_on_course else None

    def advice(self) -> str | None:
        """A move that keeps the goal sure, if one still does."""
        if self.mistake is not None:
            return None
        worlds, moves = self.worlds(), self.solver.moves(self.match.state)
        sure = (str(move) for move in moves if self.solver.steps_after(worlds, move) is not None)
        return self.next_move() or next(sure, None)

    def prepare(self, move: Any) -> Any:
        """Before a move, make what the player cannot see as bad as it could be. Gives the move."""
        match, mover = self.match, self.match.to_move
        assert mover is not None
        move = match.rules.accept(match.state, mover, move, match.legal_moves(mover))
        state = match.state
        if mover != self.player:
            state = self._worst([self._world], move) or state
        else:
            if str(move) != self.next_move():
                state = self._punish(move) or state
            self.made.append(str(move))
        self.match = Match(match.rules, state)
        return move

    def witness(self, events: list[Event]) -> None:
        self.left -= [*map(type, events)].count(self.solver.goal.ends_with)

    def play(self, move: Any, player: int | None = None) -> list[Event]:
        """By the awaited player, unless another is named."""
        player = self.match.state.to_move if player is None else player
        move = self.prepare(move) if player == self.match.to_move else move
        events = self.match.apply(player, move)
        self.witness(events)
        return events

    def reply(self) -> Any:
        """The awaited rival's move: one that spoils the goal if any does, and the quickest."""
        solver, rival = self.solver, self.match.state.to_move
        usual = Bot("normal", 0).choose(self.match.view(rival))
        moves = solver.moves(self.match.state)
        moves = sorted(moves, key=lambda move: move != usual)
        after = {move: [it for _, it, _ in solver.outcomes(self._world, move)] for move in moves}
        at_once = (move for move in moves if False in map(solver.result, after[move]))
        in_time = (move for move in moves if any(solver.steps([it]) is None for it in after[move]))
        return next(at_once, None) or next(in_time, moves[0])

    def _punish(self, move: Any) -> Any:
        worlds = self.worlds()
        if self.mistake is None:
            if self.solver.steps_after(worlds, move) is not None:
                return None
            self.mistake = len(self.made)
            view = self.match.view(self.player)
            ordinary = [World(view.sample(Random(seed)).state, self.left) for seed in range(3)]
            self.was_gamble = len(worlds) > 1 and any(
                self.solver.steps([after]) is not None
                for world in ordinary
                for _, after, _ in self.solver.outcomes(world, move)
            )
        return self._worst(worlds, move)

    def _worst(self, worlds: list[World], move: Any) -> Any:
        """The first of these states, with its roll fixed, in which the move spoils the goal."""
        for world in worlds:
            for before, after, _ in self.solver.outcomes(world, move):
                if self.solver.steps([after]) is None:
                    return before
        return None
