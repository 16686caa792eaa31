"""The evening's running scores, and the way on to the same group's next game."""

from pygame import FRect

from game.core.games import GAMES, rules_for
from game.core.wording import counted, listed
from game.host.evening_scores import PAR, Ranked, check_evening, ranking
from game.host.handovers import group_after
from game.host.session import Session
from game.storage.evening import EVENING, MOST_POINTS, Evening, GameResult, Series
from game.storage.lineup import Lineup
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, panel
from game.ui.gfx.fonts import bold, italic, plain, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, PAPER, PINK, STEEL, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.evening.podium_screen import PodiumScene
from game.ui.screens.heading import draw_heading, draw_nothing_yet, under_heading
from game.ui.screens.records.counting import counts
from game.ui.screens.records.evening_count import addition_for
from game.ui.table.lookup import presentation_for
from game.ui.widgets.button_grid import Entry
from game.ui.widgets.buttons import button
from game.ui.widgets.paging import Pages
from game.ui.widgets.portraits import portrait
from game.ui.widgets.switches import segments
from game.ui.widgets.text_fitting import draw_name, largest_fitting

_ROWS, _GAMES_SHOWN, _CELL = 14, 7, 64
_HOW = (
    f"A game gives up to {MOST_POINTS} points, by the share of your rivals that you beat. "
    f"A game that you sit out gives the average, {PAR}."
)


def next_deal(table: Lineup, series: Series) -> routes.NewGame:
    return routes.NewGame(presentation_for(table.game).rematch(table), None, "kept", series)


def show_match_podium(app: App, series: Series) -> None:
    entries = [Entry("back", "Carry on", "play", app.pop, YELLOW)]
    app.push(PodiumScene(app, ranking(series.results, computers=True), "match", entries))


class ScoreboardScene(Scene):
    def __init__(self, app: App, session: Session | None = None) -> None:
        """The `session` has just ended, and is shown even if it could not be written yet."""
        super().__init__(app)
        self.evening = EVENING.read(app.tell, check_evening)
        if session is not None and session.lineup.people and counts(session):
            self.evening.count(session.file.game_id, addition_for(session))
        self._table = (
            self.evening.table
            if session is None
            else group_after(session.lineup, session.handovers)
        )
        self._series = self.evening.series
        self._of_match = self._series is not None and self.evening.match_table is None
        self._pages = Pages(_ROWS)
        self.parts = [self._pages]
        self._rankings = {
            False: ranking(self.evening.results, computers=False),
            True: ranking(self._series.results, computers=True) if self._series else [],
        }

    def draw(self, ui: Frame) -> None:
        draw_heading(ui, "Tonight's scores", self.back)
        page = under_heading(ui)
        board = FRect(page.topleft, (900, page.h))
        panel(ui, board)
        self._draw_next(ui, FRect(board.right + 14, page.y, page.w - board.w - 14, page.h))
        if self._series is not None:
            choices, choose = {True: "This match", False: "All evening"}, self._show
            place = FRect(page.right - 322, page.y - 58, 322, 42)
            segments(ui, "scores", place, choices, self._of_match, choose, size=17)
        results = self._series.results if self._series and self._of_match else self.evening.results
        if results:
            self._draw_board(ui, board.inflate(-24, -20), results)
        else:
            draw_nothing_yet(ui, board, "The night is young", _HOW)

    def _show(self, of_match: bool) -> None:
        self._of_match = of_match

    def _draw_board(self, ui: Frame, rect: FRect, results: list[GameResult]) -> None:
        rows = self._pages.showing(self._rankings[self._of_match])
        shown = range(len(results))[-_GAMES_SHOWN:]
        columns = {game: rect.right - 106 - (len(results) - game) * _CELL + 32 for game in shown}
        title = f"After {counted(len(results), 'deal' if self._of_match else 'game')}"
        ui.text(title, (rect.x + 8, rect.y + 24), slab(21), width=170)
        self._pages.draw(ui, FRect(rect.x + 184, rect.y + 8, 136, 32))
        for game, x in columns.items():
            name, back = results[game].game, around((x, rect.y + 23), 30, 42)
            tip = f"Game {game + 1}: {rules_for(name).title}"
            ui.spot(Hotspot(("game", game), back, tip=tip, focusable=False))
            ui.put(presentation_for(name).back, back.center, 29)
        ui.text("Points", (rect.right - 16, rect.y + 26), bold(16, MUTED), "right")
        lines = FRect(rect.x, rect.y + 52, rect.w, min(rect.h - 88, 128 * len(rows)))
        places = column(lines, len(rows), 6 if len(rows) < 9 else 3)
        for place, ranked in zip(places, rows, strict=True):
            _draw_row(ui, place, ranked, columns)
        ui.text(_HOW, (rect.centerx, rect.bottom - 14), plain(15, MUTED), "centre", rect.w)

    def _draw_next(self, ui: Frame, rect: FRect) -> None:
        app, table, series = self.app, self._table, self.evening.paused_match
        panel(ui, rect)
        place = FRect(rect.x + 16, rect.y + 16, rect.w - 32, 56)
        if series is not None and (seats := self.evening.match_table or table) is not None:
            label = f"Deal {series.next_deal} of {series.deals}"
            deal, tip = app.link(next_deal(seats, series)), rules_for(seats.game).title
            button(ui, place, label, deal, YELLOW, "play", 21, True, key="next deal", tip=tip)
            place = place.move(0, 68)
        ui.text("Next game", (place.x, place.y + 14), slab(21))
        names = [table.players[seat].name for seat in table.people] if table else []
        who = listed(names) if len(names) < 5 else counted(len(names), "person", "people")
        words = f"With {who}." if names else "Choose the players at set-up."
        room = FRect(place.x, place.y + 34, place.w, 58)
        ui.paragraph(words, room, largest_fitting(ui, words, plain(16, MUTED), room.size))
        place = place.move(0, 98)
        for game in GAMES:
            title, most = rules_for(game).title, rules_for(game).players[-1]
            tip = f"It has {most} seats, so not everyone can play." * (len(names) > most)
            setup = app.link(routes.Setup(game, table.players if table else None))
            play = FRect(place.x + 48, place.y, place.w - 48, place.h)
            button(ui, play, title, setup, size=21, heavy=True, key=("play", game), tip=tip)
            ui.put(presentation_for(game).back, (place.x + 18, place.centery), 36, -8)
            place = place.move(0, 66)
        end = self._open_podium if self.evening.results else None
        place = place.move_to(bottom=rect.bottom - 18)
        button(ui, place, "End the evening", end, AQUA, "crown", 20, key="end evening")

    def _open_podium(self) -> None:
        entries = [
            Entry("back", "One more game", "left", self.app.pop),
            Entry("good night", "Good night", "check", self._end, YELLOW, "It clears the scores."),
        ]
        self.app.push(PodiumScene(self.app, self._rankings[False], "evening", entries))

    def _end(self) -> None:
        self.app.change(EVENING, Evening.end)
        self.app.go_home()


def _draw_row(ui: Frame, rect: FRect, ranked: Ranked, columns: dict[int, float]) -> None:
    leads, y, size = ranked.place == 1, rect.centery, min(32, rect.h * 0.56)
    colour, face = YELLOW if leads else PAPER, min(88, max(34, rect.h * 0.8))
    ui.box(rect, WELL, 9, YELLOW if leads else None)
    ui.text(str(ranked.place), (rect.x + 26, y), slab(size, MUTED), "centre")
    ui.put(portrait(ranked.portrait, colour), (rect.x + 52 + face / 2, y), face)
    left = rect.x + 62 + face
    draw_name(ui, ranked.name, (left, y), slab(size, colour), min(columns.values()) - 36 - left)
    for game, x in columns.items():
        if (score := ranked.scores[game]) is None:
            ui.text(f"({PAR})", (x, y), italic(min(21, size), STEEL), "centre", _CELL - 8)
            continue
        if score.won:
            ui.box(around((x, y), _CELL - 10, min(36, rect.h - 8)), YELLOW, 8)
            ui.icon("crown", (x + 22, y - min(17, rect.h / 2 - 7)), 16, PINK)
        style = bold(min(25, size), INK if score.won else PAPER)
        ui.text(str(score.points), (x, y), style, "centre", _CELL - 16)
    ui.text(f"{ranked.points:,}", (rect.right - 16, y), slab(size, colour), "right", 86)
