"""Reading and writing a user's file so that nothing in it is ever lost."""

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from game.core.documents import MAX_BYTES
from game.core.errors import require
from game.storage.folders import data_folder
from game.storage.lock import locked

_STALE_SECONDS = 3600
_TOO_LARGE = f"it is larger than {MAX_BYTES // 1_000_000} MB"
_WAITS = (0.01, 0.02, 0.04, 0.08, 0.16) if sys.platform == "win32" else ()
"""Windows refuses to move a file that another copy, or a virus scanner, is reading."""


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
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    for wait in _WAITS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(wait)
    source.replace(target)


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
        require(path.stat().st_size <= MAX_BYTES, _TOO_LARGE)
        raw = path.read_bytes()
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("it is not text in UTF-8 or UTF-16") from None
    except OSError as error:
        raise ValueError(f"it cannot be read ({cause(error)})") from None


def fits(text: str) -> bool:
    return len(text.encode()) <= MAX_BYTES


def cause(error: OSError) -> str:
    return error.strerror or str(error)


# Kept files: each has a last good copy beside it.


def good_copy(path: Path) -> Path:
    return path.with_name(f".{path.name}.good")


def write_kept(path: Path, text: str) -> None:
    """Raises `OSError`, also for a text too large to be read back."""
    if not fits(text):
        raise OSError(errno.EFBIG, f"{path.name} would be over {MAX_BYTES // 1_000_000} MB")
    with locked():
        write_atomically(path, text)
        # The file itself is safe on the disk by now, so nobody waits for its copy.
        with suppress(OSError):
            write_atomically(good_copy(path), text, sync=False)


def delete_kept(path: Path) -> None:
    with locked():
        good_copy(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)
