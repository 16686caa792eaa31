"""Runs a lesson: the rivals keep to the script, and the learner is held to it."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.match import AnyView
from game.core.matches import arrange
from game.host.ai_worker import Poll, Task, Thinker
from game.host.characters import CHARACTERS
from game.host.director import Director
from game.host.lessons import Lesson, Step
from game.host.lineups import newcomer
from game.host.session import Session
from game.host.table_policy import TablePolicy
from game.storage.lineup import Lineup, Order, Player

_LEARNERS_NAME = "Cadet"


def session_for(game: str, lesson: Lesson) -> Session:
    rivals = [Player(CHARACTERS[face].name, face, "easy") for face in lesson.rivals]
    learner = newcomer(rivals, None)
    learner.name = _LEARNERS_NAME
    lineup = Lineup(game, [learner, *rivals], dict(lesson.options))
    return Session.from_position(lineup, 0, arrange(game, lesson.position, **lesson.options))


class _Understudy(Thinker):
    """Answers for the rivals from the script."""

    def __init__(self, session: Session, lesson: Lesson) -> None:
        super().__init__()
        self._played, self._script = session, lesson.script
        self._views: list[AnyView] = []

    def ask(self, task: Task) -> None:
        assert isinstance(task, Poll)
        self._views = [view for _, view in task.seats]

    def answer(self) -> tuple[int, Any]:
        player, notation = self._script[len(self._played.record)]
        for asked, view in enumerate(self._views, start=1):
            if view.player == player:
                return asked, view.rules.accept(view.state, player, notation, view.legal_moves)
        return len(self._views), None


class Tutor(Director):
    def __init__(
        self, session: Session, lesson: Lesson, policy: TablePolicy, refuse: Callable[[str], None]
    ) -> None:
        super().__init__(session, policy, _Understudy(session, lesson), lambda: None, refuse)
        self._steps, self._record = lesson.steps, session.record
        self.number = 0
        """Of the present step."""
        self._began_at = 0
        self._read = False

    @property
    def step(self) -> Step:
        return self._steps[self.number]

    @property
    def _made(self) -> int:
        return len(self._record) - self._began_at

    @property
    def reading(self) -> bool:
        return not self.step.move and not self._read

    @property
    def obeyed(self) -> bool:
        """The step has been read, or its move has been made."""
        return self._read or self._made > 0

    def read_on(self) -> None:
        self._read = True

    def advance(self, seconds: float) -> None:
        if self.obeyed and self._made == len(self.step.script) and not self.over:
            self.number += 1
            self._began_at, self._read = len(self._record), False
        super().advance(seconds)

    @property
    def resting(self) -> bool:
        return self.reading or super().resting

    @property
    def moves(self) -> Sequence[Any]:
        return [move for move in super().moves if self._is_asked(move)]

    def _is_asked(self, move: Any) -> bool:
        return not self.obeyed and str(move) == self.step.move

    def why_not(self, move: Any) -> str | None:
        if self.reading:
            return "All in good time. Press Next first."
        if self.decider is None or self._is_asked(move):
            return super().why_not(move)
        return "Nice try, but not in this drill. Follow the green arrow."

    def press(self, person: int) -> None:
        if reason := self.why_not(self.policy.out_of_turn):
            self.refuse(reason)
        else:
            super().press(person)

    def set_order(self, person: int, question: str, order: Order) -> None:
        self.refuse("Standing orders can wait for a real game. Here, you answer for yourself.")

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_hint(self) -> bool:
        return False
