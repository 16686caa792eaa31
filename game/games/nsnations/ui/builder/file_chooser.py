"""Choosing a file to read or to write, without leaving the window."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs
import pygame
from pygame import FRect

from game.games.nsnations.ui.builder.grid import Cell, Grid
from game.storage.files import cause
from game.storage.lineup import printable
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, ORANGE, PAPER, SLATE, STEEL, WELL, YELLOW
from game.ui.input.commands import Command, command_of
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.dialog import Answer, Dialog
from game.ui.widgets.buttons import button
from game.ui.widgets.text_fitting import draw_path, if_cut

_LIST_SUFFIXES = {
    "", ".txt", ".text", ".csv", ".tsv", ".md", ".json", ".html", ".htm", ".xml",
    ".dec", ".deck", ".dck", ".dek", ".cod", ".mwdeck", ".o8d",
}  # fmt: skip
_MOST_LISTED = 1000
_LONGEST_PATH = 400


def _places() -> dict[str, Path]:
    places = {
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Home": Path.home(),
    }
    # macOS asks the player's permission when a program tries whether it may read these.
    return {name: path for name, path in places.items() if os.path.isdir(path)}  # noqa: PTH112


def _listing(folder: Path) -> dict[str, bool]:
    """Its folders and then its likely lists, by name: True for a folder."""
    with os.scandir(folder) as scan:
        found = {
            entry.name: entry.is_dir()
            for entry in scan
            if not entry.name.startswith(".")
            and (
                entry.is_dir() or (entry.is_file() and Path(entry).suffix.lower() in _LIST_SUFFIXES)
            )
        }
    return dict(sorted(found.items(), key=lambda item: (not item[1], item[0].casefold())))


class ChooserScene(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        folder: Path | None,
        chosen: Callable[[Path], object],
        name: str = "",
    ) -> None:
        """With a `name` to propose, it chooses where to write."""
        super().__init__(app)
        self._title, self._chosen, self._writing = title, chosen, bool(name)
        self._name = self._proposed = name
        self._grid, self._places = Grid("file"), _places()
        self.parts = [self._grid]
        self._folder, self._trouble = folder or next(iter(self._places.values()), Path.cwd()), ""
        self._entries: dict[str, bool] = {}
        self._enter(self._folder)

    def handle(self, event: pygame.Event) -> bool:
        entered = command_of(event) is Command.CONFIRM
        if entered and self.fields.active and not self.fields.composing:
            self.accept()
            return True
        if event.type == pygame.DROPFILE and not self._writing:
            self._finish(Path(event.file))
            return True
        return super().handle(event)

    def accept(self) -> None:
        """Act on what is typed: a name, or a whole path to a file or a folder."""
        self.fields.finish()
        if typed := self._name.strip().strip('"'):
            try:
                self._go_to(self._folder / Path(typed).expanduser())
            except (OSError, RuntimeError) as error:
                self._trouble = f"That name cannot be used ({getattr(error, 'strerror', error)})."

    def _go_to(self, path: Path) -> None:
        if path.is_dir():
            self._name = self._proposed
            self._enter(path)
        elif self._writing:
            self._write_to(path if path.suffix else path.with_suffix(".txt"))
        elif path.is_file():
            self._finish(path)
        else:
            self._trouble = "There is no such file."

    def _write_to(self, path: Path) -> None:
        if not path.parent.is_dir():
            self._trouble = "There is no such folder."
        elif path.exists():
            self._ask_to_replace(path)
        else:
            self._finish(path)

    def _ask_to_replace(self, path: Path) -> None:
        answers = [Answer("Replace", partial(self._finish, path), YELLOW), Answer("Cancel")]
        message = f"{printable(path.name, 80)} is already there."
        self.app.push(Dialog(self.app, "Replace the file?", message, answers))

    def _finish(self, path: Path) -> None:
        self.app.pop()
        self._chosen(path)

    def _enter(self, folder: Path) -> None:
        try:
            entries = _listing(folder)
        except OSError as error:
            self._trouble = f"That folder cannot be opened ({cause(error)})."
            return
        self._folder, self._entries = folder.resolve(), entries
        crowded = f"Only the first {_MOST_LISTED} are shown. Type a name for any other."
        self._trouble = crowded if len(entries) > _MOST_LISTED else ""
        self._grid.rewind()

    def _pick(self, name: str) -> None:
        if self._entries[name]:
            self._enter(self._folder / name)
        elif self._writing:
            self._ask_to_replace(self._folder / name)
        else:
            self._finish(self._folder / name)

    def _type(self, name: str) -> None:
        self._name, self._trouble = name, ""

    def draw(self, ui: Frame) -> None:
        rect = around(ui.bounds.center, 900, 620)
        panel(ui, rect)
        ui.text(self._title, (rect.x + 24, rect.y + 38), slab(26, YELLOW))
        sheet = FRect(rect.x + 176, rect.y + 116, rect.w - 198, rect.h - 216)
        ui.box(sheet, WELL, 10)
        names = list(self._entries)[:_MOST_LISTED]
        for cell in self._grid.cells(ui, sheet.inflate(-8, -4), names, 34, 300, 4):
            self._draw_entry(ui, cell)
        if not names:
            ui.text("No lists or folders here", sheet.center, plain(18, STEEL), "centre")
        self._draw_places(ui, FRect(rect.x + 22, rect.y + 70, 142, 38), sheet)
        self._draw_footer(ui, FRect(rect.x + 22, rect.bottom - 64, rect.w - 44, 44))

    def _draw_places(self, ui: Frame, up: FRect, sheet: FRect) -> None:
        folder = self._folder
        climb = partial(self._enter, folder.parent) if folder.parent != folder else None
        button(ui, up, "Up", climb, icon="up", size=16, key="up")
        shown = printable(str(folder), 4 * _LONGEST_PATH)
        draw_path(ui, shown, (sheet.x + 4, up.centery), bold(17), sheet.w - 8)
        for number, (name, path) in enumerate(self._places.items()):
            place = FRect(up.x, sheet.y + 46 * number, up.w, 38)
            colour = AQUA if path == folder else SLATE
            enter, key = partial(self._enter, path), ("place", number)
            button(ui, place, name, enter, colour, size=16, key=key, among=self._places)

    def _draw_entry(self, ui: Frame, cell: Cell[str]) -> None:
        rect, is_folder = cell.rect, self._entries[cell.item]
        name, style = printable(cell.item, 80), plain(16, PAPER)
        tip = if_cut(ui, name, style, rect.w - 46) if cell.in_sight else ""
        hovered = ui.spot(
            Hotspot(cell.key, cell.reach(rect), partial(self._pick, cell.item), tip=tip)
        )
        if cell.in_sight:
            if hovered:
                ui.box(rect, SLATE, 7)
            at = (rect.x + 18, rect.centery)
            ui.icon("folder" if is_folder else "page", at, 20, YELLOW if is_folder else AQUA)
            ui.text(name, (rect.x + 38, rect.centery), style, width=rect.w - 46)

    def _draw_footer(self, ui: Frame, rect: FRect) -> None:
        note = self._trouble or ("File name" if self._writing else "Click a file, or type its path")
        style = plain(15, ORANGE if self._trouble else MUTED)
        ui.text(note, (rect.x + 2, rect.y - 14), style, width=rect.w)
        field = FRect(rect.x, rect.y + 3, rect.w - 280, 38)
        self.fields.draw(
            ui, "path", field, self._name, self._type, "", _LONGEST_PATH, bold(16, INK)
        )
        click = self.accept if self._name.strip() else None
        go = FRect(field.right + 14, rect.y, 128, rect.h)
        button(ui, go, "Save" if self._writing else "Open", click, YELLOW, size=18, key="choose")
        button(ui, go.move(138, 0), "Cancel", self.back, size=18, key="cancel")
