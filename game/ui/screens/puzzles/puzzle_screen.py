"""A puzzle at the real table."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.host.puzzles.catalogue import Puzzle, all_puzzles
from game.host.puzzles.goals import puzzle_rules
from game.host.puzzles.run import PuzzleSession, referee_for
from game.storage.progress import PuzzleRecord
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import INK, RED, WHITE, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.dialog import Answer, Dialog
from game.ui.screens.game_screen import GameScene
from game.ui.screens.puzzles.verdict_screen import VerdictScene
from game.ui.screens.road.profile import Profile
from game.ui.screens.trophies.awarding import award_for_progress
from game.ui.table.base import Table
from game.ui.table.hint_arrow import draw_route
from game.ui.table.tips import Tips
from game.ui.widgets.text_fitting import largest_fitting

_TOO_LATE = "There is no sure way from here. Press Undo."
_FOLLOW = "Follow the green arrow."
_STAR_AT_STAKE = " If you leave or start again now, the star is lost."


class _GoalNote(Tips):
    """It lies where a tip would, since every table makes room for those."""

    def __init__(self, table: Table[Any], puzzle: Puzzle) -> None:
        super().__init__(table, wanted=False)
        self._task, self.advice = puzzle.task, ""
        self._rect: FRect | None = None
        self._situation = puzzle_rules(puzzle.game).situation

    @property
    def _words(self) -> str:
        view = self._table.view
        situation = "" if view.player is None else self._situation(view.state, view.player)
        return " ".join(filter(None, (self._task, self.advice or situation)))

    def place(self, ui: Frame) -> None:
        super().place(ui)
        self._rect = self._table.tip_place
        if self._rect is None and self._table.moves:
            # The table has no room to spare, but a goal must always be in sight.
            self._rect = FRect(
                self._table.words_place.centerx - 165, 3, 330, 78 if self.advice else 54
            )
            room = (self._rect.w - 43, self._rect.h - 8)
            self._style = largest_fitting(ui, self._words, bold(16, INK), room, 1.15)

    def draw(self, ui: Frame) -> None:
        if (rect := self._rect) is not None:
            ui.spot(Hotspot("goal", rect, focusable=False))
            plate(ui, rect, YELLOW if not self.advice else WHITE, 10)
            ui.icon("flag", (rect.x + 19, rect.centery), 20, RED if self.advice else INK)
            text = FRect(rect.x + 34, rect.centery, rect.w - 43, 0)
            ui.paragraph(self._words, text, self._style, middle=True, leading=1.15)


class PuzzleScene(GameScene):
    explains = False

    def __init__(self, app: App, puzzle: Puzzle, guided: bool = False) -> None:
        """If it is `guided`, an arrow shows every move."""
        self.puzzle, self._profile = puzzle, Profile(app)
        self.run = PuzzleSession(puzzle, self._profile.player())
        super().__init__(app, self.run, referee=referee_for(self.run))
        self.table.commands = self.table.commands._replace(hint=self._hint, goals=self._pause)
        self.tips = self._note = _GoalNote(self.table, puzzle)
        self._guided = guided
        self._advised: tuple[int, str | None] = (-1, None)
        """The decision that a move was last advised for, and the move."""
        self._had_help = self._profile.person.puzzles.get(puzzle.id, PuzzleRecord()).had_help
        self._is_begun = False
        if guided:
            self._note_help()

    def _change(self, change: Callable[[PuzzleRecord], object]) -> None:
        name = self.puzzle.id
        self._profile.change(lambda it: change(it.puzzles.setdefault(name, PuzzleRecord())))

    def _note_help(self) -> None:
        self._had_help = True
        self._spend_first_try()

    def _spend_first_try(self) -> None:
        """From the first move until the verdict, so that leaving is no way to take a move back."""
        self._is_begun = True
        self._change(lambda record: setattr(record, "had_help", True))

    def _hint(self) -> None:
        """First a nudge in words, then the move."""
        self._note_help()
        if self._note.advice or self.run.judge.mistake is not None:
            self._advise()
        else:
            self._note.advice = f"{self.puzzle.hint} Hint again shows a move."

    def _advise(self) -> None:
        move = self.run.judge.advice()
        self._advised, self._note.advice = (self.referee.version, move), _FOLLOW
        if move is None:
            self._note.advice = _TOO_LATE
            self.table.refuse(_TOO_LATE)

    def update(self, seconds: float) -> bool:
        if self.run.judge.made and not self._is_begun:
            self._spend_first_try()
        if self.run.judge.result is not None:
            self.referee.pauses.add("puzzle")
        advice, moved = self._note.advice, super().update(seconds)
        is_shown = not (self.table.animator.busy or self.client.has_events)
        if is_shown and self.run.judge.result is not None:
            if not self._finished:
                self._finish()
        elif self._advised[0] not in (-1, self.referee.version) or self._guided:
            self._follow_on()
        return moved or advice != self._note.advice

    def _follow_on(self) -> None:
        if not self._guided:
            self._advised, self._note.advice = (-1, None), self.puzzle.hint
        elif self.table.moves and self._advised[0] != self.referee.version:
            self._advise()

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        version, move = self._advised
        if move and version == self.referee.version and ui.held is None:
            draw_route(ui, self.table.point_out(ui, move), self.table.words_place)

    def _ask_undo(self) -> None:
        if self.session.can_undo and not self._finished:
            self._note_help()
            self._undo()

    def _pause(self) -> None:
        app, puzzle = self.app, self.puzzle
        if self._finished:
            app.push(VerdictScene(app, self.run, self._profile.person.puzzles[puzzle.id]))
            return
        answers = [
            Answer("Carry on", colour=YELLOW),
            Answer("Start again", app.link(routes.Puzzle(puzzle.id))),
            Answer("Rules", app.link(routes.Rules(puzzle.game))),
            Answer("Leave", app.link(routes.Puzzles(puzzle.id))),
        ]
        record = self._profile.person.puzzles.get(puzzle.id, PuzzleRecord())
        is_first_try = not (self._had_help or record.solved or record.failures)
        warning = _STAR_AT_STAKE * (self._is_begun and is_first_try)
        app.push(Dialog(app, puzzle.title, puzzle.task + warning, answers))

    def accept(self) -> None:
        if self._finished:
            self._pause()
        else:
            super().accept()

    def _finish(self) -> None:
        self._finished, solved = True, bool(self.run.judge.result)
        self._change(lambda record: record.add(solved, self._had_help))
        self._note.advice = "It is over. Press Goals or Escape to go on."
        if not self.referee.over:
            self.app.mixer.play("win" if solved else "lose")
        award_for_progress(self.app, self._profile.name)
        self._pause()


def start_puzzle(app: App, name: str, guided: bool) -> None:
    app.go(PuzzleScene(app, next(it for it in all_puzzles() if it.id == name), guided))
