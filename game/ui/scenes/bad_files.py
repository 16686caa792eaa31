"""One question about every file that could not be opened: use the last good copies, or not."""

import os
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from pygame import FRect

from game.core.wording import counted
from game.storage.recovery import ASIDE, BadFile
from game.ui.canvas import around
from game.ui.decor import panel, row, tag
from game.ui.fonts import bold, plain, slab
from game.ui.frame import Frame
from game.ui.scene import Scene
from game.ui.scenes.paging import Pages
from game.ui.theme import AQUA, MUTED, PAPER, SLATE, WELL, YELLOW
from game.ui.widgets import button

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH, _MARGIN = 760, 28
_ROOM = _WIDTH - 2 * _MARGIN
_MOST_ROWS = 3
_STEPPER = 40
T = TypeVar("T")
_LONGEST_CAUSE = 190
_CAUSE, _BODY, _PLACE = plain(16), plain(18), plain(15, MUTED)


class BadFilesScene(Scene):
    """It shows what awaits an answer just now, so a file found meanwhile joins the list."""

    overlay = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._pages = Pages(_MOST_ROWS)
        self.parts = [self._pages]
        self._known: dict[Hashable, Any] = {}

    def _once(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """What depends on every file is worked out again only when another joins them."""
        if (key := (key, len(self._files))) not in self._known:
            self._known[key] = work_out()
        known: T = self._known[key]
        return known

    @property
    def _files(self) -> Sequence[BadFile]:
        return self.app.keeper.bad_files

    @property
    def _copies(self) -> int:
        return self._once("copies", lambda: sum(bad.has_copy for bad in self._files))

    @property
    def title(self) -> str:
        many = len(self._files)
        return f"{'A file' if many == 1 else counted(many, 'file')} could not be opened"

    @property
    def message(self) -> str:
        """All that it says."""
        return "\n".join([*map(str, self._files), self._offer])

    @property
    def _offer(self) -> str:
        if not self._copies:
            return "There is no good copy to go back to. Nothing has been thrown away."
        if len(self._files) == 1:
            offer = "There is a last good copy of it."
        elif self._copies == len(self._files):
            offer = "There is a last good copy of each."
        else:
            offer = f"There is a last good copy of {self._copies} of them."
        return f"{offer} Whichever you choose, nothing is thrown away."

    @property
    def _place(self) -> str:
        return self._once("place", self._word_place)

    def _word_place(self) -> str:
        places = [bad.kept for bad in self._files]
        if len(places) == 1:
            tense = "is" if os.path.lexists(places[0]) else "will be"
            return f"The bad file {tense} kept as {places[0]}"
        folder = os.path.commonpath([bad.path.parent for bad in self._files])
        if all(ASIDE in (place.name, place.parent.name) for place in places):
            return f"The bad files are kept in folders named “{ASIDE}”, under {folder}"
        return f"The bad files are kept under {folder}"

    def draw(self, ui: Frame) -> None:
        ui = ui.magnified(_WIDTH, self._height(ui))
        rect = around(ui.bounds.center, _WIDTH, self._height(ui))
        panel(ui, rect, YELLOW)
        ui.text(self.title, (rect.centerx, rect.y + 40), slab(26, YELLOW), "centre", _ROOM)
        place = FRect(rect.x + _MARGIN, rect.y + 70, _ROOM, 0)
        for bad in self._pages.showing(self._files):
            place.y += self._draw_file(ui, FRect(place.topleft, (_ROOM, _row(ui, bad))), bad) + 6
        place.y = rect.y + 70 + self._list_height(ui)
        self._pages.draw(ui, FRect(rect.centerx - 95, place.y - _STEPPER + 2, 190, _STEPPER - 6))
        place.y += 8
        place.y += ui.paragraph(self._offer, place, _BODY, "centre") + 4
        ui.paragraph(self._place, place, _PLACE, "centre")
        self._draw_answers(ui, around((rect.centerx, rect.bottom - 47), 580, 46))

    def _list_height(self, ui: Frame) -> float:
        """Room for any page, so that the buttons stay where they are."""
        rows = self._once(ui.scale, lambda: sorted(_row(ui, bad) + 6 for bad in self._files))
        return sum(rows[-_MOST_ROWS:]) + _STEPPER * (len(rows) > _MOST_ROWS)

    def _height(self, ui: Frame) -> float:
        words = 22 * len(ui.lines(self._offer, _ROOM, _BODY))
        words += 19 * len(ui.lines(self._place, _ROOM, _PLACE))
        return 170 + self._list_height(ui) + words

    def _draw_file(self, ui: Frame, rect: FRect, bad: BadFile) -> float:
        ui.box(rect, WELL, 10)
        what = ui.text(bad.what, (rect.x + 14, rect.y + 19), bold(18))
        ui.text(bad.path.name, (what.right + 12, rect.y + 20), _PLACE, width=340)
        if len(self._files) > 1:
            label, colour = ("Has a good copy", AQUA) if bad.has_copy else ("No copy", SLATE)
            tag(ui, label, (rect.right - 12, rect.y + 19), colour, "right")
        ui.paragraph(_cause(bad), FRect(rect.x + 14, rect.y + 33, rect.w - 28, 0), _CAUSE)
        return rect.h

    def _draw_answers(self, ui: Frame, rect: FRect) -> None:
        if not self._copies:
            button(ui, around(rect.center, 220, rect.h), "OK", self.accept, YELLOW, size=18)
            return
        use, go_on = row(rect, 2, 14)
        copies, them = ("copy", "it") if self._copies == 1 else ("copies", "them")
        button(ui, use, f"Use the last good {copies}", self.accept, YELLOW, size=18)
        button(ui, go_on, f"Go on without {them}", partial(self._answer, False), PAPER, size=18)

    def accept(self) -> None:
        self._answer(True)

    def back(self) -> None:
        """Escape is pressed too readily to stand for either answer."""
        if not self._copies:
            self._answer(False)

    def _answer(self, use_copies: bool) -> None:
        # First, so that the scene below finds what has come back.
        self.app.keeper.answer(use_copies)
        self.app.pop()


def _cause(bad: BadFile) -> str:
    cause = bad.cause[:1].upper() + bad.cause[1:]
    return f"{cause}." if len(cause) <= _LONGEST_CAUSE else f"{cause[:_LONGEST_CAUSE]}…"


def _row(ui: Frame, bad: BadFile) -> float:
    return 41 + 20 * len(ui.lines(_cause(bad), _ROOM - 28, _CAUSE))
