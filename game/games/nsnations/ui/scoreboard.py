"""The players' scores: their row on the set-up screen, and the whole list."""

from functools import lru_cache

from pygame import FRect

from game.core.wording import counted
from game.games.nsnations.storage.scores import SCORES, Scores
from game.games.nsnations.ui.builder.deck_summary import emblem
from game.games.nsnations.words.captions import who_starts
from game.storage.lineup import Lineup, printable
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import bold, italic, plain, slab
from game.ui.gfx.theme import MUTED, PAPER, WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.screens.dialog import confirm
from game.ui.table.presentation import OptionRow, Press
from game.ui.widgets.buttons import button
from game.ui.widgets.scrolling import Scroll

_ROW = 42


@lru_cache(maxsize=1)
def scores_of(app: App) -> Scores:
    """Read once, so that they last the evening even if they cannot be written."""
    return SCORES.read(app.tell)


def wins_by_seat(app: App, lineup: Lineup) -> list[int]:
    return [scores_of(app).of(player.name.strip()) for player in lineup.players]


def count_wins(app: App, game_id: str, names: list[str]) -> None:
    def add_wins(scores: Scores) -> None:
        for name in names:
            scores.add_win(name)

    scores_of(app).count(game_id, add_wins)
    app.write_queue.count(SCORES, game_id, add_wins)


def score_row(app: App, lineup: Lineup) -> OptionRow:
    wins = wins_by_seat(app, lineup)
    starter = lineup.players[wins.index(min(wins))].name
    note = who_starts(None if wins[0] == wins[1] else starter)
    show = Press("Show all", lambda: app.push(ScoresScene(app)))
    title = f"Scores: {wins[0]} to {wins[1]}"
    return OptionRow(title, note, emblem("crown", YELLOW), show)


class ScoresScene(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroll = Scroll()
        self.parts = [self._scroll]
        self._ranking = sorted(scores_of(app).wins.items(), key=lambda each: -each[1])

    def draw(self, ui: Frame) -> None:
        ranking = self._ranking
        rect = around(ui.bounds.center, 560, 520)
        panel(ui, rect)
        ui.text("Scores", (rect.x + 24, rect.y + 36), slab(26, YELLOW))
        note = "Each match won counts one, under the winner's name."
        ui.text(note, (rect.x + 24, rect.y + 68), plain(15, MUTED))
        button(
            ui,
            FRect(rect.right - 128, rect.y + 16, 110, 40),
            "Close",
            self.back,
            icon="close",
            key="close",
        )
        page = FRect(rect.x + 20, rect.y + 88, rect.w - 76, rect.h - 160)
        bar = FRect(page.right + 8, page.y, 30, page.h)
        offset = self._scroll.draw(ui, bar, page.h, len(ranking) * _ROW)
        first, last = int(offset // _ROW), int((offset + page.h) // _ROW)
        if not ranking:
            ui.text("Nobody has won yet.", page.center, italic(18, MUTED), "centre")
        with ui.clipped(page):
            for rank, (name, wins) in enumerate(ranking[first : last + 1], start=first):
                line = FRect(page.x, page.y + rank * _ROW - offset, page.w, _ROW - 5)
                ui.box(line, WELL, 9)
                ui.text(printable(name), (line.x + 14, line.centery), slab(18), width=330)
                style = bold(18, PAPER if rank else YELLOW)
                ui.text(counted(wins, "win"), (line.right - 14, line.centery), style, "right")
        reset = around((rect.centerx, rect.bottom - 38), 220, 40)
        ask = self._ask_to_reset if ranking else None
        button(ui, reset, "Start afresh", ask, icon="trash", key="reset")

    def _ask_to_reset(self) -> None:
        message = "Every name goes back to no wins. This cannot be undone."
        confirm(self.app, "Wipe the scores?", message, "Wipe them", self._reset)

    def _reset(self) -> None:
        self._ranking.clear()
        scores_of(self.app).wins.clear()
        self.app.change(SCORES, lambda scores: scores.wins.clear())
