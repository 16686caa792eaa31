"""A lesson at the real table. Nothing of it is saved, recorded or scored."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.host.lesson_run import LessonRun
from game.host.lessons import Lesson, lessons_for
from game.storage.learning import LEARNING
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.decor import arc_points, arrow, plate
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import INK, PAPER, SOFT_INK, WHITE, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.dialog import Answer, Dialog
from game.ui.screens.game_screen import GameScene
from game.ui.table.hint_arrow import HINT_COLOUR, draw_route
from game.ui.widgets.buttons import button
from game.ui.widgets.text_fitting import largest_fitting

_HEADER, _FOOTER, _INSET = 38, 46, 14
_LARGEST_TEXT, _LEADING = 19, 1.2


class LessonScene(GameScene):
    explains = False

    def __init__(self, app: App, game: str, lesson: Lesson) -> None:
        self.game, self.lesson = game, lesson
        self.run = LessonRun(game, lesson)
        super().__init__(app, self.run.session, referee=self.run.referee)
        self.client.assists = False

    def update(self, seconds: float) -> bool:
        number = self.run.number
        if not (self.table.animator.busy or self.client.has_events):
            self.run.advance()
        return super().update(seconds) or number != self.run.number

    @property
    def waiting(self) -> bool:
        return self.run.reading or super().waiting

    def accept(self) -> None:
        if self.run.reading:
            self._next()
        else:
            super().accept()

    def _next(self) -> None:
        self.table.refusal = ""
        self.run.read_on()

    def _draw_notes(self, ui: Frame) -> None:
        if (margins := self.table.margins) is None:
            return
        self._draw_card(ui, margins.lesson)
        if self.run.obeyed or ui.held is not None:
            return
        spots, words = ui.controls.spots, self.table.words_place
        sights = [spots[key].rect for key in self.run.step.look if key in spots]
        for sight in sights:
            draw_route(ui, [sight], words)
        for move in self.table.moves:
            _point_at(ui, self.table.point_out(ui, move), words)
        if self.run.reading:
            _point_at(ui, sights, words)

    def _draw_card(self, ui: Frame, rect: FRect) -> None:
        run, step = self.run, self.run.step
        covered = [key for key, spot in ui.controls.spots.items() if rect.contains(spot.rect)]
        for key in covered:
            del ui.controls.spots[key]
        ui.spot(Hotspot("lesson", rect, focusable=False))
        plate(ui, rect, WHITE)
        header = FRect(rect.topleft, (rect.w, _HEADER))
        with ui.clipped(header):
            ui.box(rect, HINT_COLOUR, 12, INK, 3)
        ui.fill(FRect(rect.x, header.bottom - 2, rect.w, 2.5), INK)
        ui.icon("check" if run.obeyed else "bulb", (rect.x + 23, header.centery), 20, INK)
        ui.text(step.title, (rect.x + 40, header.centery), slab(18, INK), width=rect.w - 52)
        body = FRect(rect.x + _INSET, header.bottom + 9, rect.w - 2 * _INSET, 0)
        body.h = rect.bottom - _FOOTER - body.y
        words = step.meanwhile if run.obeyed and step.meanwhile else step.say
        style = largest_fitting(ui, words, plain(_LARGEST_TEXT, INK), body.size, _LEADING)
        ui.paragraph(words, FRect(body.topleft, (body.w, 0)), style, leading=_LEADING)
        self._draw_footer(ui, FRect(body.x, body.bottom + 2, body.w, 33))

    def _draw_footer(self, ui: Frame, rect: FRect) -> None:
        count = f"{self.run.number + 1} of {len(self.lesson.steps)}"
        ui.text(count, rect.center, bold(14, SOFT_INK), "centre")
        width = min(104, rect.w / 2 - 30)
        leave, onward = (FRect(x, rect.y, width, rect.h) for x in (rect.x, rect.right - width))
        if self.run.reading:
            button(ui, onward, "Next", self._next, YELLOW, size=16, key="next step")
        button(ui, leave, "Leave", self._pause, PAPER, size=14, key="leave lesson")

    def _ask_undo(self) -> None:
        """Nothing can have gone wrong."""

    def _pause(self) -> None:
        app = self.app
        answers = [
            Answer("Carry on", colour=YELLOW),
            Answer("Settings", app.link(routes.Settings())),
            Answer("Leave the lesson", app.go_home),
        ]
        message = "Leave whenever you like. Nobody will tell the warden."
        app.push(Dialog(app, "At ease, cadet", message, answers))

    def _finish(self) -> None:
        self._finished = True
        app, name = self.app, f"{self.game}/{self.lesson.id}"
        app.change(LEARNING, lambda learning: learning.note("passed", name))
        app.push(LessonPassedDialog(app, self.game, self.lesson))


def _point_at(ui: Frame, places: Sequence[FRect], words: FRect) -> None:
    """A drag has its own arrow. A lone place gets one from the side of the table's middle."""
    draw_route(ui, places, words)
    if len(places) == 1:
        [place] = places
        side = Vector2(1 if place.centerx < ui.bounds.centerx else -1, 0)
        tip = place.center + side * (place.w / 2 + 10)
        tail = tip + side * 72 + (0, -36 if place.centery > ui.bounds.centery else 36)
        arrow(ui, arc_points(tail, tip, 0), HINT_COLOUR, 9)


class LessonPassedDialog(Dialog):
    def __init__(self, app: App, game: str, lesson: Lesson) -> None:
        lessons = lessons_for(game)
        onward = [
            Answer(f"Learn {later.title}", partial(start_lesson, app, game, later))
            for later in lessons[lessons.index(lesson) + 1 :][:1]
        ]
        play = Answer("Play for real", self._set_up, YELLOW)
        answers = [play, *onward, Answer("Title screen", app.go_home)]
        # A press that was meant to hurry the last move must not answer it.
        super().__init__(app, "You win! Class dismissed.", lesson.parting, answers, delay=0.7)
        self._game = game

    def accept(self) -> None:
        if self._delay <= 0:
            self._set_up()

    def back(self) -> None:
        self.app.go_home()

    def _set_up(self) -> None:
        self.app.go_home()
        self.app.open(routes.Setup(self._game))


def start_lesson(app: App, game: str, lesson: Lesson) -> None:
    app.change(LEARNING, lambda learning: learning.note("offered", game))
    app.go(LessonScene(app, game, lesson))
