"""Reading and writing a user's file so that nothing in it is ever lost."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from json import detect_encoding
from pathlib import Path

from game.core.documents import MAX_BYTES
from game.core.errors import require
from game.storage.folders import data_folder

_COARSEST_DATE_NS = 2 * 10**9
"""Some disks keep a file's time only to the nearest two seconds."""
_TOO_LARGE = f"it is larger than {MAX_BYTES // 1_000_000} MB"
_WAITS = (0.01, 0.02, 0.04, 0.08, 0.16) if sys.platform == "win32" else ()
"""Windows refuses to move a file that another copy, or a virus scanner, is reading."""


class NotYet(OSError):
    """Nothing is wrong with the disk, and the write can be tried again in a moment."""


@contextmanager
def locked(patience: float = 0, or_not: bool = False) -> Iterator[None]:
    """Keeps other copies of the app from changing a file between its reading and its writing.

    It may be nested. If another copy has the lock, this raises `NotYet`, or goes on without it.
    """
    from filelock import FileLock, Timeout  # The launch does not wait for it.

    with ExitStack() as turn:
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            lock = FileLock(data_folder() / ".lock", is_singleton=True, fallback_to_soft=False)
            turn.enter_context(lock.acquire(patience))
        except Timeout:
            if not or_not:
                raise NotYet("another copy of Nuke Night is holding it") from None
        except OSError:
            pass  # Some network drives have no locks, and saving matters more.
        yield


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.part")


def write_atomically(path: Path, text: str, sync: bool = True) -> None:
    """After a crash at any moment, the file holds either its old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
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


def read_text(path: Path) -> str:
    """Also takes what Windows editors save. Raises `ValueError` with the cause."""
    try:
        require(path.stat().st_size <= MAX_BYTES, _TOO_LARGE)
        raw = path.read_bytes()
        return raw.decode(detect_encoding(raw))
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
    write_atomically(path, text)
    # The file itself is safe on the disk by now, so nobody waits for its copy.
    with suppress(OSError):
        write_atomically(good_copy(path), text, sync=False)


def write_newest(path: Path, text: str) -> None:
    """It is dated after the others of its kind, even if the clock has been set back."""
    write_kept(path, text)
    with suppress(OSError, OverflowError):
        others = (it for it in path.parent.glob(f"*{path.suffix}") if it != path)
        latest = max((it.lstat().st_mtime_ns for it in others), default=0)
        if latest >= path.stat().st_mtime_ns:
            os.utime(path, ns=(time.time_ns(), latest + _COARSEST_DATE_NS))


def delete_kept(path: Path) -> None:
    good_copy(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)
