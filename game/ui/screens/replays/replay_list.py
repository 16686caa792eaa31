"""The list of replays, newest first."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.core.games import rules_for
from game.core.wording import counted, listed
from game.host.replay import read_heading
from game.storage.files import delete_kept
from game.storage.replays import ReplayFile, kept_replays, replays_folder
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, panel
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, PAPER, WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.dialog import confirm
from game.ui.screens.heading import draw_heading, draw_nothing_yet, under_heading
from game.ui.screens.replays.opening import open_replay
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.copy_button import CopyButton
from game.ui.widgets.paging import Pages
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import draw_path

_ROWS = 7


def _outcome(file: ReplayFile) -> str:
    names = [file.lineup.players[winner].name for winner in file.winners]
    if len(names) > 2:
        return f"{len(names)} players shared the win"
    return f"{listed(names)} won" if names else "Nobody won"


class ReplayListScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages, self._copy = Pages(_ROWS), CopyButton(app.tell, "Copy the path")
        self.parts = [self._pages]
        self.resume()

    def resume(self) -> None:
        self._paths = kept_replays()
        self._headings: dict[Path, ReplayFile] = {}

    @property
    def shown(self) -> dict[Path, ReplayFile]:
        """Only the files on the page are read."""
        while unread := [it for it in self._pages.showing(self._paths) if it not in self._headings]:
            if file := open_replay(self.app, unread[0], read_heading):
                self._headings[unread[0]] = file
            else:
                self._paths.remove(unread[0])
        return {path: self._headings[path] for path in self._pages.showing(self._paths)}

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self.app.open(routes.Replay(Path(event.file)))
            return True
        return super().handle(event)

    def draw(self, ui: Frame) -> None:
        draw_heading(ui, "Replays", self.back)
        page, rect, shown = ui.page, under_heading(ui), self.shown
        panel(ui, rect)
        rows = FRect(rect.x + 11, rect.y + 11, rect.w - 22, rect.h - 88)
        for place, (path, file) in zip(column(rows, _ROWS, 6), shown.items(), strict=False):
            self._draw_row(ui, place, path, file)
        if not shown:
            words = "Every game that you finish is kept here."
            draw_nothing_yet(ui, rows, "Nothing to see yet", words)
        self._draw_foot(ui, FRect(rect.x + 24, rect.bottom - 66, rect.w - 46, 50))
        self._pages.draw(ui, FRect(rect.right - 190, page.y + 22, 190, 38))

    def _draw_row(self, ui: Frame, rect: FRect, path: Path, file: ReplayFile) -> None:
        game, players = file.lineup.game, file.lineup.players
        ui.box(rect, WELL, 10)
        cover = around((rect.x + 45, rect.centery), 73, 56)
        ui.art(f"{game}/box", cover)
        ui.box(cover.inflate(4, 4), None, 4, INK, 2.5)
        upper, lower = rect.centery - 11, rect.centery + 13
        ui.text(rules_for(game).title, (rect.x + 96, upper), slab(19), width=170)
        when = f"{file.finished.day} {file.finished:%b %Y, %H:%M}"
        ui.text(when, (rect.x + 96, lower), plain(15, MUTED), width=170)
        ui.text(_outcome(file), (rect.x + 280, upper), bold(18, YELLOW), width=360)
        facts = f"{counted(len(players), 'player')}  ·  {counted(file.rounds, 'round')}"
        ui.text(facts, (rect.x + 280, lower), plain(15, MUTED), width=250)
        step = min(46, 320 / max(1, len(players) - 1))
        for number in sorted(range(len(players)), key=file.winners.__contains__):
            face = portrait(players[number].portrait, YELLOW if number in file.winners else PAPER)
            ui.put(face, (rect.x + 674 + number * step, rect.centery), 42)
        place = FRect(rect.right - 178, rect.centery - 21, 120, 42)
        show = self.app.link(routes.Replay(path))
        button(ui, place, "Watch", show, AQUA, "play", 18, True, key=("watch", path.name))
        place = FRect(place.right + 8, rect.centery - 19, 38, 38)
        discard, tip = partial(self._ask_to_delete, path, file), "Throw this replay away"
        icon_button(ui, ("delete", path.name), place, "trash", discard, tip, 16)

    def _draw_foot(self, ui: Frame, rect: FRect) -> None:
        folder, room = str(replays_folder()), rect.w - 190
        words = "To watch a friend's replay, drop its file on this window. Yours are in:"
        ui.text(words, (rect.x, rect.y + 13), plain(16), width=room)
        draw_path(ui, folder, (rect.x, rect.y + 36), plain(15, MUTED), room)
        place = FRect(rect.right - 170, rect.y + 5, 170, 40)
        self._copy.draw(ui, place, folder)

    def _ask_to_delete(self, path: Path, file: ReplayFile) -> None:
        def delete() -> None:
            self.app.write(partial(delete_kept, path))
            self.resume()

        message = f"This replay of {rules_for(file.lineup.game).title} cannot be brought back."
        confirm(self.app, "Throw it away?", message, "Throw it away", delete)
