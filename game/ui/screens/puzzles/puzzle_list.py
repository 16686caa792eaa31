"""Every puzzle on its game's shelf, with the chosen one's card beside them."""

from functools import partial

from pygame import FRect

from game.core.games import GAMES
from game.host.puzzles.catalogue import Puzzle, all_puzzles, puzzles_for
from game.storage.progress import PuzzleRecord
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.decor import column, glow, row
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import EDGE, GREEN, INK, PAPER, RED, WELL, WHITE
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.puzzles.puzzle_card import draw_level, draw_puzzle_card
from game.ui.screens.road.markers import draw_star
from game.ui.screens.road.tab_screen import TabScene, draw_shelf
from game.ui.widgets.buttons import button

_ACROSS = 9


class PuzzleListScene(TabScene):
    tab = "puzzles"

    def __init__(self, app: App, chosen: str = "") -> None:
        super().__init__(app)
        self.chosen = min(
            all_puzzles(), key=lambda it: (it.id != chosen, self._record(it).solved, it.level)
        )

    def _record(self, puzzle: Puzzle) -> PuzzleRecord:
        return self.profile.person.puzzles.get(puzzle.id) or PuzzleRecord()

    def accept(self) -> None:
        self.app.open(routes.Puzzle(self.chosen.id))

    def draw_room(self, ui: Frame, room: FRect, side: FRect) -> None:
        games = [game for game in GAMES if puzzles_for(game)]
        for shelf, game in zip(column(room, len(games), 8), games, strict=True):
            puzzles = puzzles_for(game)
            solved = sum(self._record(puzzle).solved for puzzle in puzzles)
            inside = draw_shelf(ui, shelf, game, f"{solved} of {len(puzzles)} solved")
            lines = column(inside.inflate(0, -6), 2, 8)
            places = [place for line in lines for place in row(line, _ACROSS, 8)]
            for number, puzzle in enumerate(puzzles):
                self._draw_tile(ui, places[number], number + 1, puzzle)
        record = self._record(self.chosen)
        rest = draw_puzzle_card(ui, side, self.chosen, record)
        label, play = (
            "Solve again" if record.solved else "Solve",
            FRect(rest.x, rest.bottom - 56, rest.w, 56),
        )
        rules = self.app.link(routes.Lessons(self.chosen.game))
        learn = FRect(rest.x, play.y - 43, rest.w, 36)
        button(ui, learn, "Learn the game", rules, WHITE, "book", 15, key="lessons")
        button(ui, play, label, self.accept, RED, "play", 25, True, key="play")

    def _draw_tile(self, ui: Frame, rect: FRect, number: int, puzzle: Puzzle) -> None:
        record, choose = self._record(puzzle), partial(setattr, self, "chosen", puzzle)
        hovered = ui.spot(Hotspot(("puzzle", puzzle.id), rect, choose, tip=puzzle.title))
        if puzzle is self.chosen:
            glow(ui, rect, 9)
        ui.box(rect, PAPER if record.solved else WELL, 9, WHITE if hovered else EDGE, 2)
        ink = INK if record.solved else PAPER
        ui.text(str(number), (rect.centerx, rect.y + 24), slab(23, ink), "centre")
        draw_level(ui, (rect.centerx, rect.bottom - 13), puzzle.level, 4)
        corner = (rect.right - 9, rect.y + 9)
        if record.unaided:
            draw_star(ui, corner, 28, True)
        elif record.solved:
            ui.disc(corner, 11, GREEN, INK)
            ui.icon("check", corner, 12, INK)
