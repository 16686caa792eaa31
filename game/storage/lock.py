"""Copies of the app that run at once take turns with the user's files."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from game.storage.folders import data_folder

PATIENCE = 2.0
"""Seconds. A turn lasts a few thousandths, unless its copy has been frozen."""
_held = ContextVar("held", default=False)

if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / ".lock", os.O_RDWR | os.O_CREAT)

    def _take(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

    def _close(handle: int) -> None:
        # Windows may take its time over a lock that is only closed.
        with suppress(OSError):
            msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)
        os.close(handle)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _take(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    _close = os.close


@contextmanager
def locked() -> Iterator[None]:
    """May be nested. The system ends the turn of a copy that is killed. Raises `OSError`."""
    if _held.get():
        yield
        return
    data_folder().mkdir(parents=True, exist_ok=True)
    handle, token = _open(data_folder()), _held.set(True)
    try:
        _wait_for(handle)
        yield
    finally:
        _held.reset(token)
        _close(handle)


def _wait_for(handle: int) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return _take(handle)
        except (BlockingIOError, PermissionError):
            if time.monotonic() > deadline:
                raise TimeoutError("another copy of Nuke Night is holding it") from None
            time.sleep(0.002)
        except OSError:
            return None  # Some network drives have no locks, and saving matters more.
