"""The one-time offer of a lesson, which asks for no answer."""

from pygame import FRect

from game.host.lessons import lessons_for
from game.storage.learning import LEARNING
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.input.frame import Frame
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.widgets.buttons import button, icon_button


class LessonOffer:
    def __init__(self, app: App, game: str) -> None:
        self._app, self._game = app, game
        self._showing = bool(lessons_for(game)) and game not in LEARNING.read(app.tell).offered
        if self._showing:
            app.change(LEARNING, lambda learning: learning.note("offered", game))

    def draw(self, ui: Frame, learn_button: FRect) -> None:
        if not self._showing:
            return
        lesson = lessons_for(self._game)[0]
        close = around((learn_button.x - 32, learn_button.centery), 32)
        offer = FRect(close.x - 338, learn_button.y, 332, learn_button.h)
        words = f"New here? Win a game in {lesson.minutes} minutes"
        start = self._app.link(routes.Lesson(self._game, lesson))
        button(ui, offer, words, start, HINT_COLOUR, "bulb", key="offer")
        icon_button(ui, "decline", close, "close", self._decline, "No, thanks", 13)

    def _decline(self) -> None:
        self._showing = False
