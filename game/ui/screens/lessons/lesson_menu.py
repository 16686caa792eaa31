"""A game's lessons, its rules, and the switch for tips."""

from pygame import FRect

from game.core.games import rules_for
from game.host.lessons import Lesson, lessons_for
from game.storage.learning import LEARNING
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, row, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import GREEN, MUTED, PAPER, SLATE, WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.table.lookup import presentation_for
from game.ui.widgets.buttons import button
from game.ui.widgets.switches import switch

_WIDTH, _ROW = 680, 140


class LessonMenu(Scene):
    overlay = True

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game, self._lessons = game, lessons_for(game)
        self._learning = LEARNING.read(app.tell)

    def _passed(self, lesson: Lesson) -> bool:
        return f"{self._game}/{lesson.id}" in self._learning.passed

    @property
    def _suggested(self) -> Lesson:
        return min(self._lessons, key=self._passed)

    def accept(self) -> None:
        self.app.open(routes.Lesson(self._game, self._suggested))

    def draw(self, ui: Frame) -> None:
        ui, rect = ui.centred(_WIDTH, 228 + len(self._lessons) * _ROW)
        panel(ui, rect, YELLOW)
        title = f"Learn {rules_for(self._game).title}"
        ui.text(title, (rect.centerx, rect.y + 42), slab(30, YELLOW), "centre")
        place = FRect(rect.x + 20, rect.y + 78, rect.w - 40, _ROW - 8)
        for lesson in self._lessons:
            self._draw_lesson(ui, place, lesson)
            place = place.move(0, _ROW)
        self._draw_tips(ui, FRect(place.topleft, (place.w, 64)))
        rules, back = row(around((rect.centerx, rect.bottom - 44), 420, 46), 2, 14)
        read = self.app.link(routes.Rules(self._game))
        button(ui, rules, "Read the rules", read, icon="book", size=18, key="rules")
        button(ui, back, "Back", self.back, SLATE, "left", 18, key="back")

    def _draw_lesson(self, ui: Frame, rect: FRect, lesson: Lesson) -> None:
        ui.box(rect, WELL, 10)
        face = presentation_for(self._game).face(lesson.picture)
        ui.put(face, (rect.x + 58, rect.centery), 78, -4)
        left = rect.x + 120
        title = ui.text(lesson.title, (left, rect.y + 32), slab(22))
        at = (title.right + 12, title.centery)
        length = tag(ui, f"{lesson.minutes} min", at, SLATE, "left", icon="clock")
        if self._passed(lesson):
            tag(ui, "Passed", (length.right + 8, length.centery), GREEN, "left", icon="check")
        ui.paragraph(lesson.blurb, FRect(left, rect.y + 54, 350, 0), plain(16, MUTED))
        place = around((rect.right - 82, rect.centery), 132, 52)
        start = self.app.link(routes.Lesson(self._game, lesson))
        colour = YELLOW if lesson is self._suggested else PAPER
        button(ui, place, "Start", start, colour, "play", 19, True, key=("lesson", lesson.id))

    def _draw_tips(self, ui: Frame, rect: FRect) -> None:
        ui.box(rect, WELL, 10)
        ui.icon("bulb", (rect.x + 58, rect.centery), 30, YELLOW)
        ui.text("Tips while you play", (rect.x + 120, rect.y + 21), bold(18))
        note = "One line, the first time that a rule matters."
        ui.text(note, (rect.x + 120, rect.y + 44), plain(15, MUTED))
        place = around((rect.right - 53, rect.centery), 74, 32)
        switch(ui, "tips", place, self._learning.explains, self._turn_tips)
        again = self._forget_tips if self._learning.explained else None
        tip = "Bring back the tips that you have seen." if again else "You have seen no tip yet."
        place = FRect(place.x - 122, place.y - 2, 110, 36)
        button(ui, place, "Show again", again, size=15, key="tips again", tip=tip)

    def _forget_tips(self) -> None:
        self._learning.explained.clear()
        self.app.change(LEARNING, lambda learning: learning.explained.clear())
        self._turn_tips(True)

    def _turn_tips(self, on: bool) -> None:
        self._learning.explains = on
        self.app.change(LEARNING, lambda learning: learning.turn_tips(on))


def open_lessons(app: App, game: str) -> None:
    if lessons_for(game):
        app.push(LessonMenu(app, game))
    else:
        app.open(routes.Rules(game))
