"""Unfinished games, one file each, so that a new game never overwrites an old one."""

import os
import re
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.core.documents import read_document, write_document
from game.core.matches import StoredMatch
from game.storage.evening import Series
from game.storage.files import delete_kept, locked, read_text, write_kept, write_newest
from game.storage.folders import data_folder
from game.storage.handovers import Ending, Handover
from game.storage.lineup import Lineup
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
    hinted: list[int] = []
    """The players who have asked for a hint."""
    name: str = ""
    """Empty until its owner gives it one. It never becomes a path."""
    game_id: str = ""
    """If it is empty, the name of the file stands for it."""
    played: datetime | None = None
    """The file's own date only keeps the saves in order."""
    handovers: list[Handover] = []
    ending: Ending | None = None
    """`match` is then as it stood, unfinished."""
    series: Series | None = None


def saves_folder() -> Path:
    return data_folder() / "saves"


def new_path(game: str) -> Path:
    return saves_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.json"


def newest_first() -> list[Path]:
    return kept_files(saves_folder(), "*.json")


def _decode(text: str) -> Save:
    return read_document(text, FORMAT, VERSION, Save)


class SaveFile:
    """One game's file. It never writes over, or deletes, what another copy of the app put there.

    It does not wait for the lock. If two copies write at one instant, the one that lost sees so at
    its next move.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._game_id = ""
        self._known: str | None = None
        """Its text when it was last read or written from here."""

    @property
    def game_id(self) -> str:
        """The same in every file that the game goes on in, and safe in a file's name."""
        return re.sub(r"[^\w-]", "_", self._game_id or self.path.stem)[-50:]

    def read(self) -> Save:
        self._known = read_text(self.path)
        save = _decode(self._known)
        self._game_id = save.game_id
        return save

    def write(self, save: Save) -> None:
        """If the game has gone on elsewhere, this one goes on in a file of its own."""
        self._game_id, now = self.game_id, datetime.now().astimezone().replace(microsecond=0)
        text = write_document(FORMAT, VERSION, replace(save, game_id=self._game_id, played=now))
        with locked(or_not=True):
            while not self._is_untouched():
                self.path, self._known = new_path(save.lineup.game), None
            write_newest(self.path, text)
            self._known = text

    def rename(self, name: str) -> None:
        """It keeps the time when it was last played, which decides what Continue opens."""
        # Another copy may have finished the game meanwhile.
        with locked(or_not=True), suppress(ValueError, FileNotFoundError):
            before, old = self.path.stat(), read_text(self.path)
            new = write_document(FORMAT, VERSION, replace(_decode(old), name=name))
            write_kept(self.path, new)
            self._known = new if old == self._known else self._known
            os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def discard(self) -> None:
        """Unless the game has gone on elsewhere."""
        with locked(or_not=True):
            if self._is_untouched():
                delete_kept(self.path)
                self._known = None

    def _is_untouched(self) -> bool:
        try:
            return read_text(self.path) == self._known
        except ValueError:
            return self._known is None and not self.path.exists()
