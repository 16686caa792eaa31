"""Unfinished games, one file each, so that a new game never overwrites an old one."""

import os
import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.core.documents import read_document, write_document
from game.rules.matches import StoredMatch
from game.storage.files import delete_kept, read_text, write_kept
from game.storage.folders import data_folder
from game.storage.lineup import Lineup
from game.storage.lock import locked
from game.storage.recovery import kept_files

FORMAT = "nuke-night-save"
VERSION = 1
NAME_LENGTH = 28


class Step(Struct, frozen=True, array_like=True):
    player: int
    move: str
    chosen: bool
    """A person decided it, so undo can return to it."""


class Save(Struct):
    """`match` alone resumes the game. The record is rerun only for the log and for undo."""

    lineup: Lineup
    seed: int
    match: StoredMatch
    record: list[Step]
    start: StoredMatch | None = None
    """Where the record begins, if not at the deal."""
    assisted: bool = False
    known_deal: bool = False
    name: str = ""
    """Empty until its owner gives it one. It never becomes a path."""


def saves_folder() -> Path:
    return data_folder() / "saves"


def new_path(game: str) -> Path:
    return saves_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.json"


def newest_first() -> list[Path]:
    return kept_files(saves_folder(), "*.json")


def _decode(text: str) -> Save:
    return read_document(text, FORMAT, VERSION, Save)


class SaveFile:
    """One game's file. It never writes over, or deletes, what another copy of the app put there."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: str | None = None
        """Its text when it was last read or written from here."""

    def read(self) -> Save:
        self._known = read_text(self.path)
        return _decode(self._known)

    def write(self, save: Save) -> None:
        """If the game has gone on elsewhere, this one goes on in a file of its own."""
        text = write_document(FORMAT, VERSION, save)
        with locked():
            while not self._is_untouched():
                self.path, self._known = new_path(save.lineup.game), None
            write_kept(self.path, text)
            self._known = text

    def rename(self, name: str) -> None:
        """It keeps the time when it was last played, which decides what Continue opens."""
        # Another copy may have finished the game meanwhile.
        with locked(), suppress(ValueError, FileNotFoundError):
            before, old = self.path.stat(), read_text(self.path)
            new = write_document(FORMAT, VERSION, replace(_decode(old), name=name))
            write_kept(self.path, new)
            self._known = new if old == self._known else self._known
            os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def discard(self) -> bool:
        """False if the game has gone on, or has been discarded, elsewhere."""
        with locked():
            if is_ours := self._is_untouched():
                delete_kept(self.path)
                self._known = None
            return is_ours

    def _is_untouched(self) -> bool:
        try:
            return read_text(self.path) == self._known
        except ValueError:
            return self._known is None and not self.path.exists()
