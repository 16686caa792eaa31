"""Lists into and out of the builder, by file and by clipboard."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.core.wording import counted
from game.games.nsnations.rules.decks import DECK_SIZE
from game.games.nsnations.storage.decklist import Reading, read_file, read_list, write_list
from game.games.nsnations.ui.builder.editing import Editor
from game.games.nsnations.ui.builder.file_chooser import ChooserScene
from game.games.nsnations.ui.builder.import_report import ReportScene
from game.storage.files import cause, write_atomically
from game.storage.lineup import printable
from game.ui.app import App
from game.ui.gfx.theme import YELLOW
from game.ui.screens.dialog import Answer, Dialog


def _clipboard() -> str:
    with suppress(pygame.error):
        return pygame.scrap.get_text()
    return ""


def _file_name(deck_name: str) -> str:
    """Letters and digits alone are safe on every system, and "deck" spoils names such as NUL."""
    words = "".join(letter if letter.isalnum() else " " for letter in deck_name).split()
    return " ".join(words if words[-1:] == ["deck"] else [*words, "deck"]) + ".txt"


class Transfer:
    def __init__(self, app: App, editor: Editor) -> None:
        self._app, self._editor, self._library = app, editor, editor.library
        self._folder: Path | None = None

    def offer_import(self) -> None:
        message = (
            "A list becomes a new deck. Lines such as “4 Kraven” or “Kraven x4” will do, and so "
            "will a forum post or a spreadsheet's columns. You can also drop a file on the builder."
        )
        ways = {"From a file": self._choose_import, "From the clipboard": self.paste}
        self._offer("Import a list", message, ways)

    def offer_export(self) -> None:
        message = (
            f"“{self._library.deck.name}” is written as plain text that anyone can read or import."
        )
        ways = {"To a file": self._choose_export, "To the clipboard": self.copy}
        self._offer("Export the list", message, ways)

    def _offer(self, title: str, message: str, ways: Mapping[str, Callable[[], None]]) -> None:
        answers = [*(Answer(*way, YELLOW) for way in ways.items()), Answer("Cancel")]
        self._app.push(Dialog(self._app, title, message, answers))

    # In

    def _choose_import(self) -> None:
        self._app.push(ChooserScene(self._app, "Import a list", self._folder, self.import_file))

    def import_file(self, path: Path) -> None:
        self._folder = path.parent
        self._import(printable(path.name, 80), partial(read_file, path))

    def paste(self) -> None:
        self._import("The clipboard", lambda: read_list(_clipboard()))

    def _import(self, source: str, read: Callable[[], Reading]) -> None:
        try:
            reading = read()
        except ValueError as problem:
            self._fail("Nothing was imported", f"{source} cannot be read: {problem}.")
            return
        take = partial(self._take, reading)
        doubtful = reading.passed_over and reading.deck().size != DECK_SIZE
        if reading.problems or reading.has_sideboard or doubtful:
            self._app.mixer.play("question")
            self._app.push(ReportScene(self._app, reading, take))
        else:
            take(False)

    def _take(self, reading: Reading, fixed: bool) -> None:
        deck = reading.deck(fixed)
        self._library.add(deck.name, deck.counts)
        self._app.mixer.play("shuffle")
        words = f"Imported {counted(deck.size, 'card')} as {self._library.deck.name}."
        left_out = len(reading.problems) - fixed * len(reading.fixes)
        if lines := left_out + len(reading.passed_over):
            words += f" Passed over {counted(lines, 'line')}."
        self._editor.say(words)

    # Out

    def _choose_export(self) -> None:
        name = _file_name(self._library.deck.name)
        self._app.push(ChooserScene(self._app, "Export the list", self._folder, self._export, name))

    def _export(self, path: Path) -> None:
        self._folder, shown = path.parent, printable(str(path), 400)
        try:
            write_atomically(path, write_list(self._library.deck))
        except OSError as error:
            self._fail("Nothing was exported", f"{shown} cannot be written ({cause(error)}).")
        else:
            self._editor.say(f"Exported to {shown}")

    def copy(self) -> None:
        try:
            pygame.scrap.put_text(write_list(self._library.deck))
        except pygame.error as error:
            self._fail("Nothing was copied", f"The clipboard cannot be used ({error}).")
        else:
            self._editor.say("The list is on the clipboard.")

    def _fail(self, title: str, message: str) -> None:
        self._app.mixer.play("refuse")
        self._app.push(Dialog(self._app, title, message, [Answer("OK", colour=YELLOW)]))
