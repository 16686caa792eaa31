"""Unfinished games, one file each, so that a new game never overwrites an old one."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.core.documents import read_document, write_document
from game.rules.matches import StoredMatch
from game.storage.files import read_text, write_atomically
from game.storage.folders import data_folder
from game.storage.lineup import Lineup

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
    return saves_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json"


def newest_first(folder: Path | None = None, pattern: str = "*.json") -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in (folder or saves_folder()).glob(pattern):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def write_save(path: Path, save: Save) -> None:
    write_atomically(path, write_document(FORMAT, VERSION, save))


def amend_save(path: Path, save: Save) -> None:
    """Write it without changing when it was last played, which decides what Continue opens."""
    before = path.stat()
    write_save(path, save)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def read_save(path: Path) -> Save:
    return read_document(read_text(path), FORMAT, VERSION, Save)


def delete_save(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
