"""A message or a question, over the scene that raised it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, row
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import PAPER, YELLOW
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.widgets.buttons import button

_WIDTH = 580
_STYLE = plain(18)


class Answer(NamedTuple):
    label: str
    then: Action | None = None
    colour: str = PAPER


class Dialog(Scene):
    """Any answer closes it. Escape closes it with none."""

    overlay = True

    def __init__(
        self, app: App, title: str, message: str, answers: Sequence[Answer], delay: float = 0
    ) -> None:
        """For `delay` seconds it takes no answer, so that a double click cannot give two."""
        super().__init__(app)
        self._delay = delay
        self.title, self.message, self._answers = title, message, answers

    def draw(self, ui: Frame) -> None:
        ui = ui.magnified(_WIDTH, self._height(ui))
        rect = around(ui.bounds.center, _WIDTH, self._height(ui))
        panel(ui, rect, YELLOW)
        ui.text(self.title, (rect.centerx, rect.y + 42), slab(26, YELLOW), "centre", _WIDTH - 50)
        ui.paragraph(
            self.message, FRect(rect.x + 30, rect.y + 74, _WIDTH - 60, 0), _STYLE, "centre"
        )
        buttons = around((rect.centerx, rect.bottom - 47), min(520, 220 * len(self._answers)), 46)
        places = row(buttons, len(self._answers), 14)
        for number, (place, answer) in enumerate(zip(places, self._answers, strict=True)):
            click = None if self._delay > 0 else partial(self._answer, answer)
            button(ui, place, answer.label, click, answer.colour, size=18, key=("answer", number))

    def _height(self, ui: Frame) -> float:
        return len(ui.lines(self.message, _WIDTH - 60, _STYLE)) * 22 + 168

    def update(self, seconds: float) -> bool:
        counting, self._delay = self._delay > 0, self._delay - seconds
        return counting

    def accept(self) -> None:
        if len(self._answers) == 1:
            self._answer(self._answers[0])

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.then is not None:
            answer.then()


def notice(app: App, message: str) -> Dialog:
    return Dialog(app, "Attention, citizen", message, [Answer("OK", colour=YELLOW)])


def confirm(app: App, title: str, message: str, yes: str, then: Action, delay: float = 0) -> None:
    app.push(Dialog(app, title, message, [Answer(yes, then, YELLOW), Answer("Cancel")], delay))
