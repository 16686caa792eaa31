"""Looks after the user's files while the app runs: what is still to write, and what was bad."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from game.storage.files import cause
from game.storage.folders import data_folder
from game.storage.recovery import BadFile
from game.storage.stored import StoredFile

T = TypeVar("T", bound=Struct)
Write = Callable[[], object]
Change = Callable[[Any], object]
RETRY_SECONDS = 5.0
_STEPS_AT_ONCE = 6
"""Enough for the chore of a usual game."""


class Keeper:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.tell = tell
        self.finished: set[Path] = set()
        """Saves played to their end since the launch. One that is not filed yet can end again."""
        self._has_failed = False
        self._owed: dict[Hashable, Write] = {}
        self._waited = 0.0
        self._chores: deque[Iterator[object]] = deque()
        self._unwritten: dict[StoredFile[Any], list[Change]] = {}
        self._refusals: list[BadFile] = []
        self._meanwhile: dict[StoredFile[Any], list[Change]] = {}
        """Changes written while a file's copy was on offer, which the copy lacks."""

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
            if not self._has_failed:
                self.tell(
                    f"Nothing can be saved in {data_folder()} ({cause(error)}). You can play on, "
                    "and saving starts again as soon as it can."
                )
            self._has_failed = True
            return False
        return True

    def change(self, file: StoredFile[T], *changes: Callable[[T], object]) -> None:
        unwritten = self._unwritten.setdefault(file, [])
        unwritten += changes

        def write() -> None:
            file.update(unwritten, self.refuse)
            if any(bad.path == file.path for bad in self._refusals):
                self._meanwhile.setdefault(file, []).extend(unwritten)
            unwritten.clear()

        self.write(write, owed=file)

    def begin(self, chore: Iterator[object]) -> None:
        """Work that yields every few milliseconds. What is left of it is done a step a frame."""
        if len(list(islice(chore, _STEPS_AT_ONCE))) == _STEPS_AT_ONCE:
            self._chores.append(chore)

    def work(self, seconds: float) -> bool:
        """One frame's share. True while a chore is unfinished."""
        if self._chores and not list(islice(self._chores[0], 1)):
            self._chores.popleft()
        self._waited += seconds
        if self._waited >= RETRY_SECONDS:
            self._waited = 0.0
            # After a failure the rest can wait, and that one goes to the back.
            all(self.write(write, key) for key, write in list(self._owed.items()))
        return bool(self._chores)

    def catch_up(self) -> None:
        """Do all that is left, now."""
        while self.work(0):
            pass
        for key, write in list(self._owed.items()):
            self.write(write, key)

    # Bad files

    def refuse(self, bad: BadFile) -> None:
        self._refusals.append(bad)

    @property
    def bad_files(self) -> list[BadFile]:
        """Those that await an answer, each once."""
        first: dict[Path, BadFile] = {}
        for bad in self._refusals:
            first.setdefault(bad.path, bad)
        return list(first.values())

    def answer(self, use_copies: bool) -> None:
        used = {bad.path for bad in self.bad_files if bad.has_copy and use_copies}
        for bad in self.bad_files:
            bad.answer(bad.path in used)
        refusals, self._refusals = self._refusals, []
        meanwhile, self._meanwhile = self._meanwhile, {}
        for file, changes in meanwhile.items():
            if file.path in used:
                self._unwritten[file][:0] = changes
                self.change(file)
        for reread in (it for bad in refusals if bad.path in used for it in bad.after_use):
            reread()
