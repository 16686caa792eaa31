"""A lesson under way: the rivals keep to the script, and the learner is held to it."""

from typing import Any

from game.core.match import AnyView
from game.core.matches import arrange
from game.host.ai_worker import Poll, Task, Thinker
from game.host.characters import CHARACTERS
from game.host.lessons import Lesson, Step
from game.host.lineups import newcomer
from game.host.referee import Referee
from game.host.session import Session
from game.storage.lineup import Lineup, Player

_LEARNERS_NAME = "Cadet"
_READING = "lesson"


class _ScriptedRivals(Thinker):
    def __init__(self, session: Session, lesson: Lesson) -> None:
        super().__init__()
        self._record, self._script = session.record, lesson.script
        self._views: list[AnyView] = []

    def ask(self, task: Task) -> None:
        assert isinstance(task, Poll)
        self._views = [view for _, view in task.seats]

    def answer(self) -> tuple[int, Any]:
        player, notation = self._script[len(self._record)]
        for asked, view in enumerate(self._views, start=1):
            if view.player == player:
                return asked, view.rules.accept(view.state, player, notation, view.legal_moves)
        return len(self._views), None


class LessonRun:
    """Its game is an ordinary one, whose referee waits while a step is being read."""

    def __init__(self, game: str, lesson: Lesson) -> None:
        rivals = [Player(CHARACTERS[face].name, face, "easy") for face in lesson.rivals]
        learner = newcomer(rivals, None)
        learner.name = _LEARNERS_NAME
        lineup = Lineup(game, [learner, *rivals], dict(lesson.options))
        match = arrange(game, lesson.position, **lesson.options)
        self.session = Session.from_position(lineup, 0, match)
        script = _ScriptedRivals(self.session, lesson)
        self.referee = Referee(self.session, script, objection=self._objection)
        self._steps = lesson.steps
        self._begin_step(0)

    def _begin_step(self, number: int) -> None:
        self.number, self._began_at, self._read = number, len(self.session.record), False
        if self.reading:
            self.referee.pauses.add(_READING)

    @property
    def step(self) -> Step:
        return self._steps[self.number]

    @property
    def _moves_made(self) -> int:
        return len(self.session.record) - self._began_at

    @property
    def reading(self) -> bool:
        return not self.step.move and not self._read

    @property
    def obeyed(self) -> bool:
        """The step has been read, or its move has been made."""
        return self._read or self._moves_made > 0

    def read_on(self) -> None:
        self._read = True
        self.referee.pauses.discard(_READING)

    def advance(self) -> None:
        """Go on to the next step, if all of this one has been played and shown."""
        if self.obeyed and self._moves_made == len(self.step.script) and not self.referee.over:
            self._begin_step(self.number + 1)

    def _objection(self, move: str) -> str | None:
        if self.reading:
            return "All in good time. Press Next first."
        if self.obeyed or move != self.step.move:
            return "Nice try, but not in this drill. Follow the green arrow."
        return None
