"""Looks after the user's files while the app runs: what is still to write, and what was bad."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from game.storage.files import NotYet, cause, locked
from game.storage.folders import data_folder
from game.storage.recovery import BadFile
from game.storage.stored import GameRecords, StoredFile

T = TypeVar("T", bound=Struct)
R = TypeVar("R", bound=GameRecords)
Write = Callable[[], object]
Change = Callable[[Any], object]
RETRY_SECONDS = 5.0
_SOON_SECONDS = 0.05
PATIENCE = 2.0
"""Seconds. A copy holds the lock for a few thousandths, unless it has been frozen."""
_STEPS_AT_ONCE = 6
"""Enough for the chore of a usual game."""


class WriteQueue:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.tell = tell
        self._has_failed = False
        self._owed: dict[Hashable, Write] = {}
        self._retry_in = RETRY_SECONDS
        self._held_up = 0.0
        """For how long writes have been told "not yet", with no question on the screen."""
        self._chores: deque[Iterator[object]] = deque()
        self._unwritten: dict[StoredFile[Any], list[Change]] = {}
        self._refusals: list[BadFile] = []
        self._refused: set[Path] = set()
        self.bad_files: list[BadFile] = []
        """Those that await an answer, each once."""
        self.good_copies = 0
        """How many of them have one."""

    # Writing

    def write(self, write: Write, owed: Hashable = None) -> bool:
        """The first failure is told. With a key to be `owed` under, it is tried until it works.

        A later write under the same key takes its place.
        """
        self._owed.pop(owed, None)
        try:
            write()
        except OSError as error:
            if owed is not None:
                self._owed[owed] = write
            if isinstance(error, NotYet) and self._held_up < RETRY_SECONDS:
                self._retry_in = _SOON_SECONDS
            elif not self._has_failed:
                self._has_failed = True
                self.tell(
                    f"Nothing can be saved in {data_folder()} ({cause(error)}). You can play on, "
                    "and saving starts again as soon as it can."
                )
            return False
        return True

    def owes(self, key: Hashable) -> bool:
        return key in self._owed

    def change(self, file: StoredFile[T], change: Callable[[T], object]) -> None:
        self._unwritten.setdefault(file, []).append(change)
        self.write(partial(self._write_changes, file), owed=file)

    def read(self, file: StoredFile[T]) -> T:
        """The file's value, with the changes that are still to be written."""
        value = file.read(self.refuse)
        for change in self._unwritten.get(file, ()):
            change(value)
        return value

    def count(self, file: StoredFile[R], game_id: str, change: Callable[[R], object]) -> None:
        """Add a finished game to a file, unless the file holds it already."""
        self.change(file, lambda records: records.count(game_id, change))

    def write_counts(self) -> None:
        """Raises `OSError` unless every game that has been counted is on the disk."""
        for file in list(self._unwritten):
            if issubclass(file.shape, GameRecords):
                self._write_changes(file)

    def _write_changes(self, file: StoredFile[Any]) -> None:
        if any(bad.path == file.path and bad.has_copy for bad in self._refusals):
            raise NotYet(f"the question about {file.path.name} has not been answered")
        if file in self._unwritten:
            file.update(self._unwritten[file], self.refuse)
            del self._unwritten[file]

    def begin(self, chore: Iterator[object]) -> None:
        """Work that yields every few milliseconds. What is left of it is done a step a frame."""
        if len(list(islice(chore, _STEPS_AT_ONCE))) == _STEPS_AT_ONCE:
            self._chores.append(chore)

    def work(self, seconds: float) -> bool:
        """One frame's share. True while a chore is unfinished."""
        if self._chores and not list(islice(self._chores[0], 1)):
            self._chores.popleft()
        self._held_up = self._held_up + seconds if self._owed and not self._refusals else 0.0
        self._retry_in -= seconds
        if self._retry_in <= 0:
            self._retry_in = RETRY_SECONDS
            # After a failure the rest can wait, and that one goes to the back.
            all(self.write(write, key) for key, write in list(self._owed.items()))
        return bool(self._chores)

    def catch_up(self) -> None:
        """Do all that is left, now."""
        while self.work(0):
            pass
        self._write_owed()

    def close(self) -> None:
        """No frame is waiting now, so this is the one time to wait for the lock."""
        self.catch_up()
        if self._owed:
            with locked(PATIENCE, or_not=True):
                self._write_owed()

    def _write_owed(self) -> None:
        for key, write in list(self._owed.items()):
            self.write(write, key)

    # Bad files

    def refuse(self, bad: BadFile) -> None:
        self._refusals.append(bad)
        if bad.path not in self._refused:
            self._refused.add(bad.path)
            self.bad_files.append(bad)
            self.good_copies += bad.has_copy

    def answer(self, use_copies: bool) -> None:
        used = {bad.path for bad in self.bad_files if bad.has_copy and use_copies}
        for bad in self.bad_files:
            bad.answer(bad.path in used)
        refusals, self._refusals = self._refusals, []
        self.bad_files, self._refused, self.good_copies = [], set(), 0
        self._write_owed()
        for reread in (it for bad in refusals if bad.path in used for it in bad.after_use):
            reread()
