"""The list of replays, newest first."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.core.wording import counted, listed
from game.host.replay import read_heading
from game.storage.files import delete_kept
from game.storage.replays import ReplayFile, kept_replays, replays_folder
from game.ui import scenery
from game.ui.app import App
from game.ui.canvas import around
from game.ui.decor import panel
from game.ui.fonts import bold, plain, slab
from game.ui.frame import Frame
from game.ui.portraits import portrait
from game.ui.replays.watching import open_replay, watch
from game.ui.scene import Scene
from game.ui.scenes.dialog import confirm
from game.ui.tables import box_for
from game.ui.theme import AQUA, INK, MUTED, PAPER, SLATE, WELL, YELLOW
from game.ui.widgets import button, stepper

_ROWS = 7
_ROW = 72
_TURNING_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


def _outcome(file: ReplayFile) -> str:
    names = [file.lineup.players[winner].name for winner in file.winners]
    if len(names) > 2:
        return f"{len(names)} players shared the win"
    return f"{listed(names) if names else 'Nobody'} won"


class ReplayListScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = 0
        self.resume()

    def resume(self) -> None:
        self._paths = kept_replays()
        self._turn(0)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._paths) // _ROWS))

    def _turn(self, by: int) -> None:
        """Only the files on the page are read."""
        self._page = min(self._pages - 1, max(0, self._page + by))
        self.shown: dict[Path, ReplayFile] = {}
        for path in self._paths[self._page * _ROWS :][:_ROWS]:
            if file := open_replay(self.app, path, read_heading):
                self.shown[path] = file
            else:
                self._paths.remove(path)

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            watch(self.app, Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key in _TURNING_KEYS:
            self._turn(_TURNING_KEYS[event.key])
        else:
            return False
        return True

    def draw(self, ui: Frame) -> None:
        page = ui.page
        scenery.dusk(ui)
        button(ui, FRect(page.x + 140, page.y + 26, 110, 42), "Back", self.back, icon="left")
        ui.text("Replays", (page.centerx, page.y + 46), slab(42, YELLOW, 4), "centre")
        rect = FRect(page.x + 140, page.y + 88, page.w - 280, _ROWS * _ROW + 96)
        panel(ui, rect)
        for number, (path, file) in enumerate(self.shown.items()):
            place = FRect(rect.x + 16, rect.y + 16 + number * _ROW, rect.w - 32, _ROW - 6)
            self._draw_row(ui, place, path, file)
        if not self.shown:
            ui.art("app/mascot", around((rect.centerx, rect.y + 200), 220, 188))
            ui.text("Nothing to see yet", (rect.centerx, rect.y + 335), slab(26), "centre")
            words = "Every game that you finish is kept here."
            ui.text(words, (rect.centerx, rect.y + 370), plain(18, MUTED), "centre")
        self._draw_foot(ui, FRect(rect.x + 24, rect.bottom - 68, rect.w - 48, 50))
        if self._pages > 1:
            earlier = partial(self._turn, -1) if self._page else None
            later = partial(self._turn, 1) if self._page + 1 < self._pages else None
            place = FRect(rect.right - 200, page.y + 28, 200, 38)
            stepper(ui, "page", place, f"{self._page + 1} of {self._pages}", earlier, later)

    def _draw_row(self, ui: Frame, rect: FRect, path: Path, file: ReplayFile) -> None:
        game, players = file.lineup.game, file.lineup.players
        ui.box(rect, WELL, 10)
        cover = FRect(rect.x + 7, rect.y + 7, 68, 52)
        ui.art(f"{game}/box", cover)
        ui.box(cover.inflate(4, 4), None, 4, INK, 2.5)
        upper, lower = rect.y + 22, rect.y + 46
        ui.text(box_for(game).title, (rect.x + 88, upper), slab(19), width=170)
        when = f"{file.finished.day} {file.finished:%b %Y, %H:%M}"
        ui.text(when, (rect.x + 88, lower), plain(15, MUTED))
        ui.text(_outcome(file), (rect.x + 270, upper), bold(18, YELLOW), width=250)
        facts = f"{counted(len(players), 'player')}  ·  {counted(file.rounds, 'round')}"
        ui.text(facts, (rect.x + 270, lower), plain(15, MUTED), width=250)
        step = min(44, 200 / max(1, len(players) - 1))
        for number in sorted(range(len(players)), key=file.winners.__contains__):
            face = portrait(players[number].portrait, YELLOW if number in file.winners else PAPER)
            ui.put(face, (rect.x + 552 + number * step, rect.centery), 42)
        place = FRect(rect.right - 176, rect.y + 12, 120, 42)
        show = partial(watch, self.app, path)
        button(ui, place, "Watch", show, AQUA, "play", 18, True, ("watch", path.name))
        place = FRect(place.right + 8, rect.y + 14, 38, 38)
        discard, tip = partial(self._ask_to_delete, path, file), "Throw this replay away"
        button(ui, place, "", discard, SLATE, "trash", 16, key=("delete", path.name), tip=tip)

    def _draw_foot(self, ui: Frame, rect: FRect) -> None:
        folder, room = str(replays_folder()), rect.w - 190
        words = "To watch a friend's replay, drop its file on this window. Yours are in:"
        ui.text(words, (rect.x, rect.y + 13), plain(16), width=room)
        ui.text(folder, (rect.x, rect.y + 36), plain(15, MUTED), width=room)
        place = FRect(rect.right - 170, rect.y + 5, 170, 40)
        button(ui, place, "Copy the path", partial(self._copy, folder), SLATE, "copy", 15)

    def _copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as problem:
            self.app.tell(f"The path could not be copied ({problem}).")

    def _ask_to_delete(self, path: Path, file: ReplayFile) -> None:
        def delete() -> None:
            self.app.write(partial(delete_kept, path))
            self.resume()

        message = f"This replay of {box_for(file.lineup.game).title} cannot be brought back."
        confirm(self.app, "Throw it away?", message, "Throw it away", delete)
