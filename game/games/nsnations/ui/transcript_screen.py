"""The Gamemaster's desk: the whole transcript and the text board, to read, copy or save."""

import math
from bisect import bisect
from datetime import datetime
from functools import partial
from itertools import accumulate, count
from typing import Any

import pygame
from pygame import FRect

from game.games.nsnations.ui.faces import HURT
from game.games.nsnations.ui.transcript import GAMEMASTER, Sheet, entries
from game.games.nsnations.words import captions
from game.games.nsnations.words.transcript_export import JOINER, Post
from game.host.log import LogLine
from game.storage.files import cause, write_atomically
from game.storage.folders import data_folder
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, row
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import AQUA, MUTED, PAPER, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.table.base import Table
from game.ui.widgets.buttons import button
from game.ui.widgets.scrolling import Scroll
from game.ui.widgets.switches import segments

_PAGES = {"transcript": "Transcript", "board": "Text board"}
_FORMATS = {False: "Plain", True: "BBCode"}
_LEAST_WIDTH = 830


class TranscriptScene(Popup):
    def __init__(self, app: App, table: Table[Any]) -> None:
        super().__init__(app)
        self._players, self._entries = table.players, entries(table.log)
        self._state, self._history = table.state.clone(), table.client.history
        self._folder = data_folder() / "exports"
        self._page, self._bbcode = "transcript", False
        self._scroll = Scroll(offset=math.inf)
        self.parts = [self._scroll]
        self._turn_to(self._page, self._bbcode)

    @property
    def text(self) -> str:
        post = Post([player.name for player in self._players], self._bbcode)
        if self._page == "transcript":
            return post.transcript(self._entries)
        return post.board(self._state, self._entries, self._history)

    def draw(self, ui: Frame) -> None:
        ui = ui.magnified(_LEAST_WIDTH)
        rect = around(ui.bounds.center, min(940, ui.bounds.w - 16), min(680, ui.bounds.h - 24))
        panel(ui, rect)
        ui.put(GAMEMASTER, (rect.x + 44, rect.y + 37), 62)
        ui.text("The Gamemaster's desk", (rect.x + 80, rect.y + 37), slab(24, YELLOW))
        tabs = FRect(rect.right - 394, rect.y + 17, 250, 40)
        show = partial(self._turn_to, bbcode=self._bbcode)
        segments(ui, "page", tabs, _PAGES, self._page, show, size=17)
        button(
            ui,
            FRect(rect.right - 128, tabs.y, 110, 40),
            "Close",
            self.back,
            icon="close",
            key="close",
        )
        self._draw_paper(ui, FRect(rect.x + 18, rect.y + 72, rect.w - 74, rect.h - 180))
        formats, copy, save = row(FRect(rect.x + 18, rect.bottom - 96, rect.w - 74, 42), 3, 14)
        segments(ui, "format", formats, _FORMATS, self._bbcode, partial(self._turn_to, self._page))
        button(ui, copy, "Copy", self._copy, YELLOW, "copy", key="copy")
        button(ui, save, "Save as a file", self._save, AQUA, "export", key="save")
        words, colour = self.status
        note = FRect(rect.x + 20, rect.bottom - 48, rect.w - 40, 38)
        ui.paragraph(words, note, plain(15, colour), middle=True, leading=1.1)

    def _turn_to(self, page: str, bbcode: bool) -> None:
        if page != self._page:
            self._scroll.offset = math.inf if page == "transcript" else 0
        self._page, self._bbcode = page, bbcode
        self.status = (f"Files are saved in {self._folder}", MUTED)
        self._lines: list[LogLine] = self._entries
        self._measured_for: object = None
        self._tops: list[float] = []
        if page == "board" or bbcode:
            self._lines = [LogLine((line,)) for line in self.text.replace(JOINER, "").splitlines()]

    def _draw_paper(self, ui: Frame, rect: FRect) -> None:
        ui.box(rect, PAPER, 10)
        page = rect.inflate(-20, -14)
        sheet = Sheet(ui, self._players, page.w, 16)
        if self._measured_for != (fit := (page.w, ui.scale, ui.growth)):
            self._measured_for = fit
            self._tops = list(accumulate(map(sheet.height, self._lines), initial=0.0))
        tops, bar = self._tops, FRect(rect.right + 8, rect.y, 30, rect.h)
        offset = self._scroll.draw(ui, bar, page.h, tops[-1])
        in_sight = slice(bisect(tops, offset) - 1, bisect(tops, offset + page.h))
        with ui.clipped(page):
            for line, top in zip(self._lines[in_sight], tops[in_sight], strict=False):
                sheet.draw(line, page.x, page.y + top - offset)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.text)
        except pygame.error as error:
            self.status = (f"The clipboard would not take it ({error}). Save a file instead.", HURT)
        else:
            self.status = (captions.COPIED[self._page], AQUA)

    def _save(self) -> None:
        stem = f"nsnations-{self._page}{'-bbcode' * self._bbcode}-{datetime.now():%Y-%m-%d-%H%M}"
        paths = (self._folder / f"{stem}{f'-{n}' * (n > 1)}.txt" for n in count(1))
        try:
            path = next(path for path in paths if not path.exists())
            write_atomically(path, self.text)
        except OSError as error:
            self.status = (f"Nothing can be saved in {self._folder} ({cause(error)}).", HURT)
        else:
            self.status = (f"Saved as {path}", AQUA)
