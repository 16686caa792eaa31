"""Setting up a table: seats on the left, the game's options on the right."""

from collections.abc import Hashable
from copy import deepcopy
from random import shuffle

from msgspec.structs import replace
from pygame import FRect

from game.host.lineups import check_lineup, name_everyone, seat_players
from game.host.people import fit_group
from game.storage.lineup import Lineup, Player
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.decor import panel, plate, tag
from game.ui.gfx.fonts import Style, plain, slab
from game.ui.gfx.theme import INK, MUTED, SLATE, SOFT_INK, WELL, YELLOW, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.phones.hooks import seat_phones, setup_entry
from game.ui.scene import Scene
from game.ui.screens.heading import draw_game_heading
from game.ui.screens.setup.deal_number import DealNumber
from game.ui.screens.setup.deal_plan import DealPlan
from game.ui.screens.setup.game_preview import GamePreview, row_step
from game.ui.screens.setup.lesson_offer import LessonOffer
from game.ui.screens.setup.open_hands import open_hands_entries
from game.ui.screens.setup.presets import draw_presets
from game.ui.screens.setup.seat_list import SeatList
from game.ui.table.lookup import presentation_for
from game.ui.table.presentation import OptionRow, Press, Stepper, Switch
from game.ui.widgets.button_grid import Entry, draw_button_grid
from game.ui.widgets.buttons import button
from game.ui.widgets.switches import stepper, switch
from game.ui.widgets.text_fitting import draw_name, if_cut, largest_fitting

_TITLE_ROOM, _LEADING = 29, 1.1
_HELP = plain(15, MUTED)
_CONTROL_WIDTHS = {Switch: 74, Stepper: 128, Press: 94}


class SetupScene(Scene):
    def __init__(
        self, app: App, game: str, group: list[Player] | None = None, keeps_seats: bool = False
    ) -> None:
        super().__init__(app)
        self._presentation = presentation_for(game)
        self.lineup = self._remembered(game) or self._usual(game)
        if group is not None:
            players = fit_group(game, group, self.lineup.players)
            self.lineup = replace(deepcopy(self.lineup), players=players)
        seat_phones(app, self, self.lineup)
        self._plan = DealPlan(app, self.lineup, keeps_seats)
        self._seats = SeatList(app, self.lineup, self._presentation, self.fields)
        if group is None:
            self._seats.draw_rivals([each for each in self.lineup.players if each.drawn])
        self._deal = DealNumber(self.fields)
        self.parts = [self._seats]
        self._suspended_options: set[str] = set()
        self._preview = GamePreview(game)
        self._offer = LessonOffer(app, game)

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
        players = seat_players(["human"] + ["normal"] * (self._presentation.usual_players - 1))
        return Lineup(game, [replace(each, drawn=not each.is_person) for each in players])

    def look_away(self) -> None:
        super().look_away()
        self._seats.stop_editing()

    def cancel(self) -> bool:
        return super().cancel() or self._seats.close_portraits(self.controls)

    def accept(self) -> None:
        self._seats.stop_editing()
        try:
            seed = self._deal.seed()
        except ValueError as problem:
            self.app.tell(str(problem))
            return
        name_everyone(self.lineup.players)
        self.app.settings.last_lineups[self.lineup.game] = self.lineup
        self.app.save_settings()
        self._seats.people.remember_seated()
        self._plan.begin(seed)

    def _entries(self) -> list[Entry]:
        """The buttons under the seats."""
        return [
            setup_entry(self.app, self, self.lineup, self.accept),
            *self._plan.entries(),
            *open_hands_entries(self.lineup),
            Entry("shuffle", "Shuffle seats", "swap", self._shuffle_seats),
        ]

    def _shuffle_seats(self) -> None:
        self._seats.stop_editing()
        shuffle(self.lineup.players)

    def draw(self, ui: Frame) -> None:
        page = ui.page
        self._presentation.tidy(self.lineup, self._suspended_options)
        title = draw_game_heading(ui, self.lineup.game, self.back, "Games")
        footer = FRect(page.x + 22, page.y + 641, 752, 63)
        start = FRect(footer.right + 16, footer.y, 468, footer.h)
        button(ui, start, "Start", self.accept, YELLOW, "play", 30, heavy=True, key="start")
        tag(ui, "Enter", (start.right - 22, start.centery - 2), INK, "right")
        under_seats = self._seats.draw(
            ui, FRect(footer.x, page.y + 78, footer.w, 502), self._plan.seating_note
        )
        draw_button_grid(ui, FRect(footer.x, page.y + 590, footer.w, 40), self._entries(), size=16)
        under_options = self._draw_options(ui, FRect(start.x, page.y + 78, start.w, 550))
        self._preview.draw(ui, under_seats, under_options)
        self._draw_summary(ui, footer)
        learn = FRect(start.right - 150, page.y + 20, 150, 42)
        open_them = self.app.link(routes.Lessons(self.lineup.game))
        button(ui, learn, "Learn to play", open_them, icon="book", size=16, key="learn")
        self._offer.draw(ui, learn)
        words = self._presentation.invitation
        place = FRect(title.right + 18, learn.y, ui.measure(words, slab(20)) + 8, learn.h)
        # It gives way to the offer of a lesson.
        if not any(place.colliderect(spot.rect) for spot in ui.controls.spots.values()):
            ui.text(words, (place.x, page.y + 42), slab(20))

    def _draw_summary(self, ui: Frame, rect: FRect) -> None:
        headline, detail = self._presentation.summary(self.lineup)
        people = len(self.lineup.people)
        if not people:
            detail += " Only computers are playing, so you will watch."
        plate(ui, rect, lighter(YELLOW, 0.82))
        for x, angle in ((28, -12), (48, 10)):
            ui.put(self._presentation.back, (rect.x + x, rect.centery), 31, angle)
        ui.text(headline, (rect.x + 80, rect.y + 21), slab(19, INK), width=rect.w - 96)
        ui.text(detail, (rect.x + 80, rect.y + 44), plain(15, SOFT_INK), width=rect.w - 96)

    def _draw_options(self, ui: Frame, rect: FRect) -> FRect:
        """Returns the room that is left over."""
        panel(ui, rect)
        ui.text("Options", (rect.x + 17, rect.y + 26), slab(21))
        draw_presets(ui, FRect(rect.right - 271, rect.y + 9, 260, 34), self.lineup)
        rows = self._presentation.option_rows(self.app, self.lineup)
        step = row_step(rect.h - 53, len(rows) + 1, 80, worth=150)
        place = FRect(rect.x + 11, rect.y + 48, rect.w - 22, step - 6)
        styles = (_help_style(ui, place, option) for option in rows)
        style = min(styles, key=lambda each: each.size, default=_HELP)
        for number, option in enumerate(rows):
            _draw_option(ui, ("option", number), place, option, style)
            place = place.move(0, step)
        self._deal.draw(ui, place)
        return FRect(place.x, place.y + step, place.w, rect.bottom - 11 - place.y - step)


def _words_width(rect: FRect, option: OptionRow) -> float:
    return rect.w - _CONTROL_WIDTHS[type(option.control)] - 89


def _help_style(ui: Frame, rect: FRect, option: OptionRow) -> Style:
    room = (_words_width(rect, option), min(rect.h - _TITLE_ROOM, rect.h * 0.62))
    return largest_fitting(ui, option.help, _HELP, room, _LEADING)


def _draw_option(ui: Frame, key: Hashable, rect: FRect, option: OptionRow, style: Style) -> None:
    ui.box(rect, WELL, 10)
    ui.put(option.picture, (rect.x + 34, rect.centery), min(52, rect.h - 7))
    width = _CONTROL_WIDTHS[type(option.control)]
    control = FRect(rect.right - 11 - width, rect.centery - 16, width, 32)
    match option.control:
        case Switch(on, turn):
            switch(ui, key, control, on, turn)
        case Stepper(label, less, more):
            stepper(ui, key, control, label, less, more)
        case Press(label, press):
            button(ui, control.inflate(0, 4), label, press, size=15, key=key)
    room = FRect(rect.x + 70, rect.y, _words_width(rect, option), 0)
    y = rect.centery - len(ui.lines(option.help, room.w, style)) * style.size * _LEADING / 2 - 2
    title = draw_name(ui, option.title, (room.x, y), slab(17), room.w)
    if whole := if_cut(ui, option.title, slab(17), room.w):
        ui.spot(Hotspot((key, "title"), title, tip=whole, focusable=False))
    if option.tag:
        tag(ui, option.tag, (title.right + 9, y), SLATE, "left")
    ui.paragraph(option.help, FRect(room.x, y + 13, room.w, 0), style, leading=_LEADING)
