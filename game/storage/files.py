"""Reading and writing a user's file so that nothing in it is ever lost."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.core.documents import MAX_BYTES
from game.core.errors import require
from game.storage.folders import data_folder
from game.storage.lock import locked

T = TypeVar("T")
Tell = Callable[[str], None]
_STALE_SECONDS = 3600
_told: set[str] = set()
"""About bad files that cannot be moved, and so are met again at every reading."""


def write_atomically(path: Path, text: str, sync: bool = True) -> None:
    """After a crash at any moment, the file holds either its old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while another copy, or a virus scanner, is reading the file.
    for _ in range(5):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.01)
    draft.replace(path)


def sweep_drafts() -> None:
    """Remove what killed copies left half written. A fresh draft may be a running copy's."""
    with suppress(OSError):
        for folder in ("", "*/"):
            for draft in data_folder().glob(f"{folder}.*.[0-9]*.part"):
                if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                    draft.unlink()


def read_text(path: Path) -> str:
    """Also takes what Windows editors save. Raises `ValueError` with the cause."""
    try:
        require(path.stat().st_size <= MAX_BYTES, f"it is larger than {MAX_BYTES // 1_000_000} MB")
        raw = path.read_bytes()
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("it is not text") from None
    except OSError as error:
        raise ValueError(f"it cannot be read ({cause(error)})") from None


def cause(error: OSError) -> str:
    return error.strerror or str(error)


# Kept files: each has a last good copy beside it.


def good_copy(path: Path) -> Path:
    return path.with_name(f".{path.name}.good")


def write_kept(path: Path, text: str) -> None:
    with locked():
        write_atomically(path, text)
        # The file itself is safe on the disk by now, so nobody waits for its copy.
        with suppress(OSError):
            write_atomically(good_copy(path), text, sync=False)


def delete_kept(path: Path) -> None:
    with locked():
        good_copy(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)


def read_kept(path: Path, load: Callable[[Path], T], what: str, tell: Tell) -> T | None:
    """The file, or else its last good copy, or else `None`. A bad file is set aside and told.

    `load` raises a `ValueError` with the cause.
    """
    with suppress(ValueError):
        return load(path)
    if not os.path.lexists(path):
        return None  # A folder that cannot be entered is reported by the first write to it.
    with ExitStack() as turn:
        with suppress(OSError):
            turn.enter_context(locked())
        try:
            return load(path)  # Another copy may have mended it meanwhile.
        except ValueError as problem:
            return _recover(path, load, f"{what} could not be opened: {problem}", tell)


def _recover(path: Path, load: Callable[[Path], T], refusal: str, tell: Tell) -> T | None:
    copy, kept = good_copy(path), set_aside(path)
    message = f"{refusal.rstrip('.')}. It is kept as {kept}"
    try:
        value = load(copy)
    except ValueError:
        value = None
        if kept != path and os.path.lexists(copy):
            set_aside(copy)
    else:
        message = f"{refusal.rstrip('.')}. Its last good copy is ready to use instead."
        message += f" The bad file is kept as {kept}"
        if kept != path:
            with suppress(OSError, ValueError):
                copy.rename(path)  # Unlike writing, this works on a full disk.
                value = load(path)
                write_atomically(copy, read_text(path), sync=False)
    if message not in _told:
        tell(message)
    if kept == path:
        _told.add(message)
    return value


def set_aside(path: Path) -> Path:
    """Move an unreadable file out of the way if that can be done, and return where it is."""
    # A full disk has no room for a new folder.
    for folder, mark in ((path.parent / "unreadable", ""), (path.parent, ".unreadable")):
        names = (f"{path.stem}{f'-{n}' * (n > 1)}{path.suffix}{mark}" for n in count(1))
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
            return path.rename(
                next(folder / name for name in names if not (folder / name).exists())
            )
    return path
