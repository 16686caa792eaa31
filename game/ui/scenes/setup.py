"""Setting up a table: seats on the left, the game's options on the right."""

import pygame
from pygame import FRect

from game.host.lineups import check_lineup, name_everyone, seat_players
from game.storage.lineup import Lineup
from game.ui import scenery
from game.ui.app import App
from game.ui.decor import panel, plate, tag
from game.ui.fonts import plain, slab
from game.ui.frame import Frame
from game.ui.scene import Scene
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.seat_list import SeatList
from game.ui.scenes.table import start_game
from game.ui.tables import box_for, presentation_for
from game.ui.tables.presentation import OptionRow, Press, Stepper, Switch
from game.ui.theme import INK, MUTED, SLATE, SOFT_INK, WELL, YELLOW, lighter
from game.ui.widgets import button, stepper, switch


class SetupScene(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._presentation = presentation_for(game)
        self.lineup = self._remembered(game) or self._usual(game)
        self._seats = SeatList(self.lineup, self._presentation)

    def _remembered(self, game: str) -> Lineup | None:
        lineup = self.app.settings.last_lineups.get(game)
        try:
            if lineup is not None and lineup.game == game:
                check_lineup(lineup)
                return lineup
        except ValueError as problem:
            self.app.tell(f"Your last table cannot be set up again. {problem}")
        return None

    def _usual(self, game: str) -> Lineup:
        return Lineup(
            game, seat_players(["human"] + ["normal"] * (self._presentation.usual_players - 1))
        )

    def handle(self, event: pygame.Event) -> bool:
        return self._seats.handle(event)

    def look_away(self) -> None:
        super().look_away()
        self._seats.stop_editing()

    def accept(self) -> None:
        self._seats.stop_editing()
        name_everyone(self.lineup.players)
        self.app.settings.last_lineups[self.lineup.game] = self.lineup
        self.app.save_settings()
        start_game(self.app, self.lineup)

    def draw(self, ui: Frame) -> None:
        page, box = ui.page, box_for(self.lineup.game)
        self._presentation.tidy(self.lineup)
        scenery.dusk(ui)
        footer = FRect(page.x + 22, page.y + 641, 752, 63)
        start = FRect(footer.right + 16, footer.y, 468, footer.h)
        button(ui, start, "Start", self.accept, YELLOW, "play", 30, heavy=True)
        tag(ui, "Enter", (start.right - 22, start.centery - 2), INK, "right")
        self._seats.draw(ui, FRect(footer.x, page.y + 78, footer.w, 550))
        self._draw_options(ui, FRect(start.x, page.y + 78, start.w, 550))
        self._draw_summary(ui, footer)
        button(ui, FRect(footer.x, page.y + 20, 108, 42), "Games", self.back, icon="left", size=16)
        style = slab(42, lighter(box.colour, 0.12), 4)
        title = ui.text(box.title, (page.x + 150, page.y + 39), style)
        ui.text(self._presentation.invitation, (title.right + 18, page.y + 42), slab(20))
        rules = FRect(start.right - 150, page.y + 20, 150, 42)
        button(ui, rules, "How to play", self._read_rules, icon="book", size=16)

    def _read_rules(self) -> None:
        self.app.push(RulesScene(self.app, self.lineup.game))

    def _draw_summary(self, ui: Frame, rect: FRect) -> None:
        headline, detail = self._presentation.summary(self.lineup)
        people = len(self.lineup.people)
        if not people:
            detail += " Nobody is a person, so you will watch."
        plate(ui, rect, lighter(YELLOW, 0.82))
        for x, angle in ((28, -12), (48, 10)):
            ui.put(self._presentation.back, (rect.x + x, rect.centery), 31, angle)
        ui.text(headline, (rect.x + 80, rect.y + 21), slab(19, INK), width=rect.w - 96)
        ui.text(detail, (rect.x + 80, rect.y + 44), plain(15, SOFT_INK), width=rect.w - 96)

    def _draw_options(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        ui.text("Options", (rect.x + 17, rect.y + 26), slab(21))
        ui.text(
            "Remembered for next time", (rect.right - 17, rect.y + 26), plain(15, MUTED), "right"
        )
        rows = self._presentation.option_rows(self.app, self.lineup)
        step = min(84, (rect.h - 54) / max(1, len(rows)))
        for number, option in enumerate(rows):
            place = FRect(rect.x + 11, rect.y + 48 + number * step, rect.w - 22, step - 6)
            _draw_option(ui, place, option)


def _draw_option(ui: Frame, rect: FRect, option: OptionRow) -> None:
    ui.box(rect, WELL, 10)
    ui.put(option.picture, (rect.x + 34, rect.centery), 52)
    width = {Switch: 74, Stepper: 128, Press: 86}[type(option.control)]
    control = FRect(rect.right - 11 - width, rect.centery - 16, width, 32)
    match option.control:
        case Switch(on, turn):
            switch(ui, option.title, control, on, turn)
        case Stepper(label, less, more):
            stepper(ui, option.title, control, label, less, more)
        case Press(label, press):
            button(ui, control.inflate(0, 4), label, press, size=15, key=option.title)
    room, style = FRect(rect.x + 70, rect.y, control.x - rect.x - 78, 0), plain(14.5, MUTED)
    lines = len(ui.lines(option.help, room.w, style))
    y = rect.centery - 8 * lines - 2
    title = ui.text(option.title, (room.x, y), slab(17), width=room.w)
    if option.tag:
        tag(ui, option.tag, (title.right + 9, y), SLATE, "left")
    ui.paragraph(option.help, FRect(room.x, y + 13, room.w, 0), style, leading=1.1)
