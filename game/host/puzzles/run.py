"""A puzzle as an ordinary game, with its judge in the rivals' seats. Nothing of it is saved."""

from typing import Any

from game.core.chance import digest
from game.core.events import Event
from game.host.ai_worker import Poll, Task, Thinker
from game.host.characters import CHARACTERS
from game.host.lineups import name_everyone
from game.host.log import LogLine
from game.host.puzzles.catalogue import Puzzle
from game.host.puzzles.judge import Judge
from game.host.referee import Referee
from game.host.session import Session
from game.host.table_policy import policy_for
from game.storage.lineup import Attempt, Lineup, Player
from game.storage.saves import new_path


class PuzzleSession(Session):
    def __init__(self, puzzle: Puzzle, person: Player) -> None:
        self.puzzle, self.judge = puzzle, Judge(puzzle)
        match = self.judge.match
        faces = [face for face in CHARACTERS if face != person.portrait]
        faces.sort(key=lambda face: digest(f"{puzzle.id} {face}".encode()))
        players = [Player(CHARACTERS[it].name, it, "hard") for it in faces[1 : match.state.players]]
        name_everyone([person, *players])
        players.insert(self.judge.player, person)
        lineup = Lineup(puzzle.game, players, attempt=Attempt(""))
        super().__init__(lineup, 0, match, new_path(puzzle.game))

    def apply(self, player: int, move: Any, chosen: bool) -> list[Event]:
        if player == self.match.to_move:
            self.judge.prepare(move)
            self.match = self.judge.match
        events = super().apply(player, move, chosen)
        self.judge.witness(events)
        return events

    def undo(self) -> None:
        super().undo()
        self.judge = Judge(self.puzzle)
        for step in self.record:
            self.judge.play(step.move, step.player)
        self.match = self.judge.match

    def shortfall(self) -> str:
        names = [player.name for player in self.lineup.players]
        return self.judge.solver.goal.shortfall(self.match.state, self.judge.player, names)

    def refutation(self) -> tuple[list[LogLine], list[LogLine]]:
        """The log of the move that spoiled the goal, and of all that followed."""
        rules, judge = self.match.rules, self.judge
        start = type(self.match)(rules, self.moments[0].state)
        write = policy_for(rules.name).log_writer([], start.view(None))
        written = [[write(it.seen_by(None)) for it in each.events] for each in self.moments[1:]]
        logs = [[line for line in lines if line and not line.heading] for lines in written]
        own = [
            place
            for place, step in enumerate(self.record)
            if step.player == judge.player == self.moments[place].state.to_move
        ]
        wrong = own[-1 if judge.mistake is None else judge.mistake]
        return logs[wrong], [line for lines in logs[wrong + 1 :] for line in lines]


class _Rivals(Thinker):
    """They never move out of turn."""

    def __init__(self, session: PuzzleSession) -> None:
        super().__init__()
        self._session, self._asked = session, 0

    def ask(self, task: Task) -> None:
        assert isinstance(task, Poll)
        self._asked = len(task.seats)

    def answer(self) -> tuple[int, Any]:
        judge = self._session.judge
        return self._asked, None if judge.match.to_move == judge.player else judge.reply()


def referee_for(session: PuzzleSession) -> Referee:
    return Referee(session, _Rivals(session))
