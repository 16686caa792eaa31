"""A file that cannot be read is set aside, and its last good copy is offered.

While there is a copy to choose, both stay where they are, so an unanswered question comes back at
the next launch. Nothing here deletes what the user stored, or writes over it.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import TypeVar

from game.storage.files import NotYet, good_copy, locked, move, read_text, write_atomically

T = TypeVar("T")
ASIDE = "unreadable"
_answers: dict[Path, bool] = {}
"""Whether the copy is used, for bad files that could not be moved, and so are met again."""


@dataclass
class BadFile:
    path: Path
    what: str
    """Such as "A saved game"."""
    cause: str
    kept: Path
    """Where the bad file is now, or will be after the answer."""
    has_copy: bool
    load: Callable[[Path], object]
    after_use: list[Callable[[], object]] = field(default_factory=list)
    """For those who went on without the file to read it again."""
    without_copy: Callable[[], object] = lambda: None

    def __str__(self) -> str:
        return f"{self.what} could not be opened: {self.cause}. It is kept as {self.kept}"

    def answer(self, use_copy: bool) -> None:
        _answers[self.path] = use_copy
        _carry_out(self.path, self.load)
        if not use_copy:
            self.without_copy()


Tell = Callable[[BadFile], object]


def rereading(tell: Tell, reread: Callable[[], object]) -> Tell:
    """Tells of a bad file, and calls `reread` if its copy is then put to use."""

    def told(bad: BadFile) -> None:
        bad.after_use.append(reread)
        tell(bad)

    return told


def offered_copy(path: Path) -> Path:
    """Where version 0.1 left a copy that awaits an answer. It had set the bad file aside."""
    return path.with_name(f".{path.name}.offered")


def kept_files(folder: Path, pattern: str) -> list[Path]:
    """Newest first."""
    dates: dict[Path, int] = {}
    with suppress(OSError):  # A folder that cannot be entered is reported by the first write to it.
        offers = {folder / it.stem[1:]: it for it in folder.glob(offered_copy(Path(pattern)).name)}
        for path, place in (offers | {path: path for path in folder.glob(pattern)}).items():
            with suppress(OSError):
                dates[path] = place.stat().st_mtime_ns
    return sorted(dates, key=lambda path: (dates[path], path), reverse=True)


def read_kept(path: Path, load: Callable[[Path], T], what: str, tell: Tell) -> T | None:
    """The file, or `None` if it is missing or bad. `load` raises a `ValueError` with the cause."""
    if path in _answers and not _carry_out(path, load):
        return _opened(_copy_of(path), load) if _answers[path] else _opened(path, load)
    value, cause = None, ""
    try:
        value = load(path)
    except ValueError as problem:
        cause = str(problem).rstrip(".") if lexists(path) else ""
    if cause or lexists(offered_copy(path)):
        kept, cause = (_place_aside(path), cause) if cause else _noted(path)
        has_copy = _opened(_copy_of(path), load) is not None
        bad = BadFile(path, what, cause, kept, has_copy, load)
        if not has_copy:
            bad.answer(use_copy=False)
            bad.kept = kept if lexists(kept) else path
        tell(bad)
    return value


def read_to_replace(path: Path, load: Callable[[Path], T], what: str, tell: Tell) -> T | None:
    """Raises `NotYet` while a write would cover a bad file, or its copy."""
    value = read_kept(path, load, what, tell)
    if path in _answers or lexists(offered_copy(path)) or (value is None and lexists(path)):
        raise NotYet(f"{path.name} has not been set aside")
    return value


def _carry_out(path: Path, load: Callable[[Path], object]) -> bool:
    """False if the files cannot be moved, as in a read-only folder."""
    copy = _copy_of(path)
    with suppress(OSError), locked(or_not=True):
        is_good = _opened(path, load) is not None
        if is_good and copy == good_copy(path):
            pass  # Its owner, or another copy of the app, has mended it meanwhile.
        elif _answers[path] and lexists(copy):
            _set_aside(path, " (replaced)" * is_good)
            move(copy, path)  # Unlike writing, this works on a full disk.
            with suppress(OSError, ValueError):
                write_atomically(good_copy(path), read_text(path), sync=False)
        else:
            _set_aside(path, " (last good copy)", copy)
            if not is_good:
                _set_aside(path)
        del _answers[path]
    return path not in _answers


def _noted(path: Path) -> tuple[Path, str]:
    """Where version 0.1 put a bad file whose copy it offered, and why."""
    with suppress(ValueError):
        kept, cause = read_text(path.with_name(f".{path.name}.why")).split("\n", 1)
        return path.parent / kept, cause
    return path.parent / ASIDE, "it was damaged"


def _copy_of(path: Path) -> Path:
    return offered_copy(path) if lexists(offered_copy(path)) else good_copy(path)


def _opened(path: Path, load: Callable[[Path], T]) -> T | None:
    try:
        return load(path)
    except ValueError:
        return None


def _place_aside(path: Path, label: str = "") -> Path:
    names = (f"{path.stem}{label}{f'-{n}' * (n > 1)}{path.suffix}" for n in count(1))
    return next(place for name in names if not lexists(place := path.parent / ASIDE / name))


def _set_aside(path: Path, label: str = "", source: Path | None = None) -> None:
    """Moves the file, or another `source` under its name."""
    if lexists(source or path):
        (path.parent / ASIDE).mkdir(exist_ok=True)
        move(source or path, _place_aside(path, label))
