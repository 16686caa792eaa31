"""How a try at a puzzle went: why it worked, or where it went wrong and what followed."""

from collections.abc import Sequence

from pygame import FRect

from game.host.log import LogLine
from game.host.puzzles.catalogue import Puzzle, all_puzzles
from game.host.puzzles.run import PuzzleSession
from game.storage.progress import PuzzleRecord
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, plate, ribbon, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, PAPER, RED, SLATE, STEEL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.screens.road.markers import draw_star
from game.ui.screens.road.profile import Profile
from game.ui.screens.road.scenario_card import draw_note
from game.ui.table.log_line import draw_log_line
from game.ui.widgets.button_grid import Entry, draw_button_grid

_WIDTH, _LINE, _DELAY = 720, 31, 0.6
_MOST_OWN, _MOST_AFTER = 3, 5
_GAMBLE = "That was a gamble. It might have worked, but there is a way that needs no luck."
_DOOMED = "After that, there was no sure way to the goal."


class VerdictScene(Popup):
    def __init__(self, app: App, run: PuzzleSession, record: PuzzleRecord) -> None:
        super().__init__(app)
        self._run, self._record, self.solved = run, record, bool(run.judge.result)
        self._age, self._next = 0.0, self._next_puzzle()
        wrong, after = ([], []) if self.solved else run.refutation()
        self._wrong, self._after = wrong[:_MOST_OWN], after[-_MOST_AFTER:]

    def _next_puzzle(self) -> Puzzle | None:
        records, puzzles = Profile(self.app).person.puzzles, all_puzzles()
        place = puzzles.index(self._run.puzzle)
        later = puzzles[place + 1 :] + puzzles[:place]
        return next((it for it in later if not records.get(it.id, PuzzleRecord()).solved), None)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def accept(self) -> None:
        # A key that was meant to hurry the last move should not skip this.
        if self._age > _DELAY and (click := self._entries()[0].click):
            click()

    def _entries(self) -> list[Entry]:
        link, name = self.app.link, self._run.puzzle.id
        entries = [
            Entry("table", "See the table", "eye", self.back),
            Entry("puzzles", "All puzzles", "left", link(routes.Puzzles(name))),
        ]
        if not self.solved:
            again = Entry("retry", "Try again", "undo", link(routes.Puzzle(name)), YELLOW)
            show = Entry("show", "Show me", "bulb", link(routes.Puzzle(name, guided=True)), AQUA)
            return [again, show, *entries]
        if self._next is None:
            return entries[::-1]
        onward = link(routes.Puzzle(self._next.id))
        return [Entry("next", "Next puzzle", "play", onward, YELLOW), *entries]

    def draw(self, ui: Frame) -> None:
        logs = [it for it in (self._wrong, self._after) if it]
        height = 300 if self.solved else 306 + sum(len(it) * _LINE + 42 for it in logs)
        ui, rect = ui.centred(_WIDTH, height)
        colour = YELLOW if self.solved else STEEL
        panel(ui, rect, colour)
        banner = ribbon("Solved!" if self.solved else "Not quite", 380, colour, 32)
        ui.put(banner, (rect.centerx, rect.y + 4), angle=-1.5)
        body = FRect(rect.x + 26, rect.y + 48, rect.w - 52, rect.h - 134)
        (self._draw_success if self.solved else self._draw_failure)(ui, body)
        draw_button_grid(ui, FRect(body.x, rect.bottom - 72, body.w, 50), self._entries(), size=18)

    def _draw_success(self, ui: Frame, rect: FRect) -> None:
        puzzle, picture = self._run.puzzle, (rect.x + 70, rect.centery)
        if self._record.unaided:
            ui.disc(picture, 62, AQUA, INK, 3)
            draw_star(ui, picture, 100, True)
        else:
            ui.art("trophies/puzzle-piece", around(picture, 124))
        left, width = rect.x + 158, rect.w - 158
        ui.text(puzzle.title, (left, rect.y + 22), slab(26, YELLOW), width=width)
        is_usual = self._run.judge.made == puzzle.solution
        words = puzzle.lesson if is_usual else f"That works. {puzzle.lesson}"
        ui.paragraph(words, FRect(left, rect.y + 46, width, 88), plain(19), middle=True)
        if self._record.unaided:
            ui.text("You have the star: first try, no help.", (left, rect.y + 150), bold(16, AQUA))

    def _draw_failure(self, ui: Frame, rect: FRect) -> None:
        judge, words = self._run.judge, FRect(rect.topleft, (rect.w, 58))
        ui.paragraph(self._run.shortfall(), words, bold(20), "centre", True)
        number = len(judge.made) if judge.mistake is None else judge.mistake + 1
        label = f"IT WENT WRONG AT YOUR MOVE {number}"
        y = self._draw_log(ui, rect, words.bottom, label, RED, self._wrong)
        why = _GAMBLE if judge.was_gamble else _DOOMED
        ui.text(why, (rect.centerx, y + 20), plain(17, MUTED), "centre", rect.w)
        y = self._draw_log(ui, rect, y + 40, "HOW IT ENDED", SLATE, self._after)
        advice = FRect(rect.x, y + 18, rect.w, 48)
        draw_note(ui, advice, "ADVICE", self._run.puzzle.hint, is_advice=True)

    def _draw_log(
        self, ui: Frame, rect: FRect, y: float, label: str, colour: str, lines: Sequence[LogLine]
    ) -> float:
        if not lines:
            return y
        paper = FRect(rect.x, y + 16, rect.w, len(lines) * _LINE + 22)
        plate(ui, paper, PAPER, 10)
        tag(ui, label, (paper.x + 12, paper.y), colour, "left")
        for number, line in enumerate(lines):
            place = FRect(paper.x + 8, paper.y + 14 + number * _LINE, paper.w - 16, _LINE)
            draw_log_line(ui, place, line, self._run.lineup.players)
        return paper.bottom + 4
