"""One question about every file that could not be opened: use the last good copies, or not."""

from functools import partial
from os.path import lexists

from pygame import FRect

from game.storage.folders import data_folder
from game.storage.recovery import ASIDE, BadFile
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, row, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, MUTED, PAPER, SLATE, WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.widgets.buttons import button
from game.ui.widgets.paging import Pages

_WIDTH, _MARGIN = 760, 28
_ROOM = _WIDTH - 2 * _MARGIN
_MOST_ROWS = 3
_STEPPER = 40
_LONGEST_CAUSE = 190
_CAUSE, _BODY, _PLACE = plain(16), plain(18), plain(15, MUTED)


class BadFilesScene(Scene):
    """It shows what awaits an answer just now, so a file found meanwhile joins the list."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = Pages(_MOST_ROWS)
        self.parts = [self._pages]

    @property
    def _copies(self) -> int:
        return self.app.write_queue.good_copies

    @property
    def title(self) -> str:
        many = len(self.app.write_queue.bad_files)
        return "A file could not be opened" if many == 1 else f"{many} files could not be opened"

    @property
    def message(self) -> str:
        """All that it says."""
        files = self.app.write_queue.bad_files
        return "\n".join([*map(str, files), _offer(len(files), self._copies)])

    def draw(self, ui: Frame) -> None:
        files, copies = self.app.write_queue.bad_files, self._copies
        shown, is_paged = self._pages.showing(files), len(files) > _MOST_ROWS
        offer, where = _offer(len(files), copies), _where(files)

        def rows(ui: Frame) -> list[int]:
            # Pages are of one height, so that the buttons stay where they are.
            lines = [len(ui.lines(_cause(bad), _ROOM - 28, _CAUSE)) for bad in shown]
            lines += [0] * (_MOST_ROWS - len(lines)) * is_paged
            return [47 + 20 * max(each, 2 * is_paged) for each in lines]

        def height(ui: Frame) -> int:
            words = 22 * len(ui.lines(offer, _ROOM, _BODY)) + 19 * len(
                ui.lines(where, _ROOM, _PLACE)
            )
            return 170 + sum(rows(ui)) + _STEPPER * is_paged + words

        ui = ui.magnified(_WIDTH, height(ui))
        rect = around(ui.bounds.center, _WIDTH, height(ui))
        panel(ui, rect, YELLOW)
        ui.text(self.title, (rect.centerx, rect.y + 40), slab(26, YELLOW), "centre", _ROOM)
        place = FRect(rect.x + _MARGIN, rect.y + 70, _ROOM, 0)
        for bad, tall in zip(shown, rows(ui), strict=False):
            _draw_file(ui, FRect(place.topleft, (_ROOM, tall - 6)), bad, len(files) > 1)
            place.y += tall
        place.y = rect.y + 70 + sum(rows(ui))
        self._pages.draw(ui, FRect(rect.centerx - 95, place.y + 2, 190, _STEPPER - 6))
        place.y += _STEPPER * is_paged + 8
        place.y += ui.paragraph(offer, place, _BODY, "centre") + 4
        ui.paragraph(where, place, _PLACE, "centre")
        self._draw_answers(ui, around((rect.centerx, rect.bottom - 47), 580, 46), copies)

    def _draw_answers(self, ui: Frame, rect: FRect, many: int) -> None:
        if not many:
            button(
                ui, around(rect.center, 220, rect.h), "OK", self.accept, YELLOW, size=18, key="ok"
            )
            return
        use, go_on = row(rect, 2, 14)
        yes, no = "Use the last good copies", "Go on without them"
        if many == 1:
            yes, no = "Use the last good copy", "Go on without it"
        button(ui, use, yes, self.accept, YELLOW, size=18, key="use copies")
        button(ui, go_on, no, partial(self._answer, False), PAPER, size=18, key="go on")

    def accept(self) -> None:
        self._answer(True)

    def back(self) -> None:
        """Escape is pressed too readily to stand for either answer."""
        if not self._copies:
            self._answer(False)

    def _answer(self, use_copies: bool) -> None:
        # First, so that the scene below finds what has come back.
        self.app.write_queue.answer(use_copies)
        self.app.pop()


def _cause(bad: BadFile) -> str:
    cause = bad.cause[:1].upper() + bad.cause[1:]
    return f"{cause}." if len(cause) <= _LONGEST_CAUSE else f"{cause[:_LONGEST_CAUSE]}…"


def _draw_file(ui: Frame, rect: FRect, bad: BadFile, is_tagged: bool) -> None:
    ui.box(rect, WELL, 10)
    what = ui.text(bad.what, (rect.x + 14, rect.y + 19), bold(18))
    ui.text(bad.path.name, (what.right + 12, rect.y + 20), _PLACE, width=340)
    if is_tagged:
        label, colour = ("Has a good copy", AQUA) if bad.has_copy else ("No copy", SLATE)
        tag(ui, label, (rect.right - 12, rect.y + 19), colour, "right")
    ui.paragraph(_cause(bad), FRect(rect.x + 14, rect.y + 33, rect.w - 28, 0), _CAUSE)


def _offer(files: int, copies: int) -> str:
    if not copies:
        return "There is no good copy to go back to. Nothing has been thrown away."
    found = f"There is a last good copy of {copies} of them."
    if files == 1:
        found = "There is a last good copy of it."
    elif copies == files:
        found = "There is a last good copy of each."
    return f"{found} Whichever you choose, nothing is thrown away."


def _where(files: list[BadFile]) -> str:
    if len(files) > 1:
        return f"Bad files are set aside in folders named “{ASIDE}”, under {data_folder()}"
    if lexists(kept := files[0].kept):
        return f"The bad file is kept as {kept}"
    return f"The bad file will be kept as {kept}"
