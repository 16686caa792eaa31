"""The statistics screen: each person's results, and the dice."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.ai import LEVELS
from game.core.games import GAMES, rules_for
from game.storage.lineup import printable
from game.storage.statistics import PEOPLE, STATISTICS, Tally
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, meter, panel, row
from game.ui.gfx.fonts import Span, bold, fill_gaps, plain, slab
from game.ui.gfx.theme import EDGE, MUTED, PAPER, PINK, SLATE, STEEL, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.dialog import confirm
from game.ui.screens.heading import draw_heading, draw_nothing_yet, under_heading
from game.ui.screens.records.feats_pages import HeadToHeadPage, draw_face, draw_records
from game.ui.screens.records.histogram import Histogram
from game.ui.table.lookup import presentation_for
from game.ui.widgets.buttons import button
from game.ui.widgets.paging import Pages
from game.ui.widgets.switches import segments
from game.ui.widgets.text_fitting import draw_name

_NAMES_ON_A_PAGE = 6
_TABS = {"wins": "Wins", "records": "Records", "rivals": "Head to head"}
_OPPONENTS = (*(level for level in LEVELS if level != "random"), PEOPLE)


def _wins_of(tally: Tally, words: str = "{wins} of {games}") -> list[Span]:
    if not tally.games:
        return [Span("no games", plain(15, STEEL))]
    wins = Span(f"{tally.wins:,}", bold(17))
    return fill_gaps(words, plain(15, MUTED), wins=wins, games=f"{tally.games:,}")


def _draw_tallies(ui: Frame, rect: FRect, title: str, tallies: Mapping[str, Tally]) -> None:
    ui.box(rect, WELL, 10)
    ui.text(title, (rect.x + 14, rect.y + 21), slab(17))
    lines = column(FRect(rect.x + 14, rect.y + 38, rect.w - 28, rect.h - 46), len(tallies), 0)
    for line, (label, tally) in zip(lines, tallies.items(), strict=True):
        ui.text(label, line.midleft, bold(16, PAPER if tally.games else STEEL), width=120)
        share = tally.wins / max(1, tally.wins, tally.games)
        meter(ui, FRect(line.x + 126, line.centery - 7, line.w - 222, 14), share, YELLOW, EDGE)
        ui.text(_wins_of(tally), line.midright, align="right", width=90)


class StatisticsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._statistics = STATISTICS.read(app.tell)
        self._careers = self._statistics.careers
        self._names = list(reversed(self._careers))
        self.chosen = next(iter(self._names), None)
        self._pages = Pages(_NAMES_ON_A_PAGE)
        self._tab, self._head_to_head = "wins", HeadToHeadPage()
        self.parts = [self._pages]
        self.histograms = [
            Histogram(rules_for(game).title, bands, self._statistics.rolls.get(game, {}))
            for game in GAMES
            if (bands := presentation_for(game).score_history.bands)
        ]

    def draw(self, ui: Frame) -> None:
        draw_heading(ui, "Statistics", self.back)
        page = under_heading(ui)
        top = FRect(page.topleft, (page.w, 386))
        # Only a game with no person in it, or a forgotten one, leaves rolls and no name.
        has_rolls = any(any(dice.rolled) for dice in self.histograms)
        if self.chosen is None:
            top = top if has_rolls else page
            panel(ui, top)
            words = "Finish a game, and your wins are counted here, under your name."
            draw_nothing_yet(ui, top, "No survivors on record", words)
            if not has_rolls:
                return
        else:
            tabs, choose = (
                FRect(top.right - 420, top.y - 56, 420, 40),
                partial(setattr, self, "_tab"),
            )
            segments(ui, "tab", tabs, _TABS, self._tab, choose, size=17)
            self._draw_names(ui, FRect(top.topleft, (280, top.h)))
            self._draw_career(ui, FRect(top.x + 292, top.y, top.w - 292, top.h), self.chosen)
        bottom = FRect(top.x, top.bottom + 12, top.w, 228)
        for place, dice in zip(row(bottom, len(self.histograms)), self.histograms, strict=True):
            panel(ui, place)
            dice.draw(ui, place)

    def _draw_names(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        ui.text("Players", (rect.x + 17, rect.y + 26), slab(21))
        names = self._pages.showing(self._names)
        self._pages.draw(ui, FRect(rect.right - 153, rect.y + 11, 140, 30))
        places = column(
            FRect(rect.x + 11, rect.y + 48, rect.w - 22, rect.h - 59), _NAMES_ON_A_PAGE, 5
        )
        for place, name in zip(places, names, strict=False):
            hovered = ui.spot(
                Hotspot(("player", name), place, partial(setattr, self, "chosen", name))
            )
            chosen = name == self.chosen
            ui.box(place, WELL, 10, YELLOW if chosen else STEEL if hovered else None)
            draw_face(ui, self._careers[name].portrait, (place.x + 28, place.centery), 40)
            style = slab(17, YELLOW if chosen else PAPER)
            draw_name(ui, printable(name), (place.x + 56, place.centery), style, place.w - 86)
            if chosen:
                ui.icon("right", (place.right - 16, place.centery), 14, YELLOW)

    def _draw_career(self, ui: Frame, rect: FRect, name: str) -> None:
        career, inside = self._careers[name], rect.inflate(-22, -22)
        panel(ui, rect)
        draw_face(ui, career.portrait, (inside.x + 46, inside.y + 46), 84)
        draw_name(ui, printable(name), (inside.x + 100, inside.y + 46), slab(28, YELLOW), 240)
        total = career.total
        figures = {
            "Games": f"{total.games:,}",
            "Wins": f"{total.wins:,}",
            "Win rate": f"{total.wins / total.games:.0%}" if total.games else "–",
            "Accuracy": "–" if career.accuracy is None else f"{career.accuracy:.0%}",
            "Streak": str(career.streak),
            "Best streak": str(career.best_streak),
        }
        tiles = row(FRect(inside.x + 350, inside.y, inside.w - 350, 92), len(figures), 8)
        widest = max(ui.measure(figure, slab(32)) for figure in figures.values())
        style = slab(int(32 * min(1, (tiles[0].w - 24) / widest)), PINK)
        for tile, (label, figure) in zip(tiles, figures.items(), strict=True):
            ui.box(tile, WELL, 10)
            ui.text(figure, (tile.centerx, tile.y + 36), style, "centre", tile.w - 12)
            ui.text(label, (tile.centerx, tile.y + 72), plain(15, MUTED), "centre")
        body = FRect(inside.x, inside.y + 100, inside.w, inside.h - 100)
        if self._tab == "records":
            draw_records(ui, body, self._careers, name)
        elif self._tab == "rivals":
            self._head_to_head.draw(ui, body, career)
        else:
            self._draw_wins(ui, body, name)

    def _draw_wins(self, ui: Frame, inside: FRect, name: str) -> None:
        career = self._careers[name]
        games, opponents = row(FRect(inside.topleft, (inside.w, 200)), 2, 8)
        by_game = {rules_for(game).title: career.by_game.get(game, Tally()) for game in GAMES}
        _draw_tallies(ui, games, "Wins by game", by_game)
        by_level = {level.title(): career.by_opponent.get(level, Tally()) for level in _OPPONENTS}
        _draw_tallies(ui, opponents, "Wins against", by_level)
        self._draw_apart(ui, FRect(inside.x, inside.bottom - 56, inside.w, 56), name)

    def _draw_apart(self, ui: Frame, rect: FRect, name: str) -> None:
        career = self._careers[name]
        ui.box(rect, WELL, 10)
        ui.text("Counted apart", (rect.x + 14, rect.centery), slab(17))
        apart = (
            ("undo", "Assisted", career.assisted, "A move was taken back after a card was seen."),
            ("eye", "Known deals", career.known_deals, "Dealt by number, or taken from a replay."),
            ("bulb", "With hints", career.hinted, "This player asked for a hint."),
            ("cards", "Open hands", career.open_hands, "No hand was ever covered."),
            ("people", "Part games", career.part_games, "Mostly another's, or stopped when ahead."),
        )
        places = row(FRect(rect.x + 160, rect.y, rect.w - 292, rect.h), len(apart), 4)
        for place, (icon, label, tally, tip) in zip(places, apart, strict=True):
            ui.spot(Hotspot(("apart", icon), place, tip=tip, focusable=False))
            ui.icon(icon, (place.x + 10, rect.centery), 18, MUTED)
            ui.text(label, (place.x + 25, rect.centery - 11), bold(15), width=place.w - 25)
            words = _wins_of(tally, "won {wins} of {games}")
            ui.text(words, (place.x + 25, rect.centery + 11), width=place.w - 25)
        place, forget = around((rect.right - 68, rect.centery), 116, 38), partial(self._ask, name)
        tip = "Delete this player's record"
        button(ui, place, "Forget", forget, SLATE, "trash", 15, key="forget", tip=tip)

    def _ask(self, name: str) -> None:
        def forget() -> None:
            self._statistics.forget(name)
            self._names.remove(name)
            self.chosen = next(iter(self._names), None)
            self.app.change(STATISTICS, lambda stored: stored.forget(name))

        message = "Their games, wins, streaks and records cannot be brought back."
        confirm(self.app, f"Forget {printable(name)}?", message, "Forget them", forget)
