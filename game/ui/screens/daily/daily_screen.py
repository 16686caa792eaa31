"""The calendar of deals and the streak, with the chosen day's card beside them."""

from calendar import Calendar
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache, partial
from pathlib import Path

from pygame import FRect

from game.core.wording import counted
from game.host import daily
from game.host.save_list import SaveList
from game.storage.progress import DayRecord
from game.storage.saves import SaveFile, newest_first
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, glow, panel, row, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, EDGE, INK, MUTED, PAPER, RED, SLATE, SOFT_INK, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.road.markers import draw_star, emblem
from game.ui.screens.road.scenario_card import draw_card
from game.ui.screens.road.tab_screen import TabScene
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.copy_button import CopyButton

_deal_for = lru_cache(maxsize=128)(daily.deal_for)
_ABOUT = (
    "Everyone gets the same cards today. Your first try counts, and finishing it keeps your "
    "streak, win or lose. You can still catch up on yesterday's."
)


def _save_of(record: DayRecord | None) -> Path | None:
    """That of a first try that is unfinished."""
    for path in newest_first() if record and record.won is None else ():
        with suppress(ValueError):  # A bad save is told of when it is listed.
            if record and SaveFile(path).read().game_id == record.game_id:
                return path
    return None


class DailyScene(TabScene):
    tab = "daily"

    def __init__(self, app: App, day: str = "") -> None:
        super().__init__(app)
        self.today = chosen = date.today()
        with suppress(ValueError):
            chosen = date.fromisoformat(day)
        self._choose(chosen)

    def _choose(self, day: date) -> None:
        self.chosen, self._month = day, day.replace(day=1)
        self._save, self._copy = _save_of(self._record(day)), CopyButton(self.app.tell, "Copy")

    def _record(self, day: date) -> DayRecord | None:
        return self.profile.person.days.get(day.isoformat())

    def update(self, seconds: float) -> bool:
        before, self.today = self.today, date.today()
        if before != self.today:
            self._choose(self.today)
        return before != self.today

    def accept(self) -> None:
        if self._save:
            self.app.open(routes.ContinueGame(SaveList(self.app.tell), self._save))
            return
        day, record = self.chosen, self._record(self.chosen)
        session = _deal_for(day).session(self.profile.player())
        # A first try whose save has gone begins again, and counts as helped.
        if record is None or record.won is None:
            first = daily.first_try(day, self.today, session)
            if record:
                first.is_late, session.assisted = record.is_late, True
            self.profile.change(lambda person: person.days.update({day.isoformat(): first}))
        else:
            session.known_deal = True
        self.app.open(routes.Game(session, deal=True))

    def draw_room(self, ui: Frame, room: FRect, side: FRect) -> None:
        self._draw_streak(ui, FRect(room.topleft, (room.w, 104)))
        self._draw_calendar(ui, FRect(room.x, room.y + 112, room.w, room.h - 184))
        self._draw_line(ui, FRect(room.x, room.bottom - 64, room.w, 64))
        self._draw_card(ui, side)

    def _draw_streak(self, ui: Frame, rect: FRect) -> None:
        days = self.profile.person.days
        panel(ui, rect)
        ui.art("trophies/calendar", around((rect.x + 56, rect.centery), 80))
        figures = {
            "Streak": daily.streak(days, self.today),
            "Best": daily.best_streak(days),
            "Won": sum(bool(it.won) for it in days.values()),
        }
        for number, (label, figure) in enumerate(figures.items()):
            x, colour = rect.x + 156 + number * 104, PAPER if number else YELLOW
            ui.text(str(figure), (x, rect.y + 42), slab(40, colour), "centre", 96)
            ui.text(label, (x, rect.y + 78), bold(16, MUTED), "centre")
        ui.paragraph(
            _ABOUT, FRect(rect.x + 440, rect.y, rect.w - 460, rect.h), plain(17), middle=True
        )

    def _draw_calendar(self, ui: Frame, rect: FRect) -> None:
        month, latest = self._month, max([self.today.isoformat(), *self.profile.person.days])
        panel(ui, rect)
        ui.text(f"{month:%B %Y}", (rect.centerx, rect.y + 28), slab(23, YELLOW), "centre")
        for side, icon, tip in ((-1, "left", "The month before"), (1, "right", "The month after")):
            other = (month + timedelta(days=15 + 30 * side)).replace(day=1)
            turn = partial(setattr, self, "_month", other) if other.isoformat() <= latest else None
            place = around((rect.centerx + side * 150, rect.y + 28), 38, 34)
            icon_button(ui, ("month", side), place, icon, turn, tip, 14)
        weeks = Calendar().monthdatescalendar(month.year, month.month)
        grid = FRect(rect.x + 12, rect.y + 76, rect.w - 24, rect.h - 88)
        for place, day in zip(row(grid, 7, 6), weeks[0], strict=True):
            ui.text(f"{day:%A}", (place.centerx, grid.y - 13), bold(14, MUTED), "centre")
        for line, week in zip(column(grid, len(weeks), 6), weeks, strict=True):
            for place, day in zip(row(line, 7, 6), week, strict=True):
                if day.month == month.month:
                    self._draw_day(ui, place, day)

    def _draw_day(self, ui: Frame, rect: FRect, day: date) -> None:
        record = self._record(day)
        is_open, is_done = day <= self.today or bool(record), record and record.won is not None
        choose = partial(self._choose, day) if is_open else None
        hovered = is_open and ui.spot(Hotspot(("day", day.isoformat()), rect, choose))
        if day == self.chosen:
            glow(ui, rect, 9)
        fill = PAPER if is_done else SLATE if day == self.today else WELL
        ui.box(rect, fill, 9, PAPER if hovered else EDGE if is_open else WELL, 2)
        ink = INK if is_done else PAPER if is_open else SLATE
        ui.text(str(day.day), (rect.x + 10, rect.y + 17), slab(18, ink))
        game = _deal_for(day).scenario.game if is_open else ""
        if game:
            is_lit = bool(record) or self.today - day <= timedelta(days=1)
            ui.put(emblem(game, is_lit), (rect.right - 21, rect.y + 20), 30)
        foot = (rect.x + 8, rect.bottom - 15)
        if record and record.won:
            ui.text("Won", (foot[0] + 2, foot[1]), bold(14, INK))
            for star in range(3):
                draw_star(ui, (foot[0] + 46 + 18 * star, foot[1]), 19, star < len(record.stars))
        elif is_done:
            ui.text("Lost", (foot[0] + 2, foot[1]), bold(14, SOFT_INK))
        elif record or day == self.today:
            tag(ui, "Begun" if record else "Today", foot, AQUA if record else YELLOW, "left")

    def _draw_line(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        record, at = self._record(self.chosen), (rect.x + 20, rect.centery)
        if record is None or record.won is None:
            words = "Finish this deal to get a line to share. It gives away no cards."
            ui.text(words, at, plain(18, MUTED))
            return
        line = daily.line_to_share(self.chosen, self.profile.person.days)
        ui.text(line, at, bold(19), width=rect.w - 180)
        self._copy.draw(ui, around((rect.right - 76, rect.centery), 124, 42), line)

    def _draw_card(self, ui: Frame, rect: FRect) -> None:
        day, record = self.chosen, self._record(self.chosen)
        caption = "Today's deal" if day == self.today else f"The deal of {day.day} {day:%B}"
        scenario = _deal_for(day).scenario
        room = draw_card(ui, rect, scenario, caption, AQUA, record.stars if record else ())
        play = FRect(room.x, room.bottom - 56, room.w, 56)
        label, note = "Play", "Your first try is the one that counts."
        if record and record.won is not None:
            label = "Practise"
            result = "You won in {rounds}." if record.won else "You lost in {rounds}."
            note = result.format(rounds=counted(record.rounds, "round"))
        elif record:
            label, note = (
                "Continue" if self._save else "Start again",
                "Your first try is unfinished.",
            )
        elif self.today - day > timedelta(days=1):
            note = "It is too late for this one to join a streak."
        middle = (room.centerx, (room.y + play.y) / 2 - 2)
        ui.text(note, middle, plain(15, SOFT_INK), "centre", room.w)
        button(ui, play, label, self.accept, RED, "play", 25, True, key="play")
