"""A file that cannot be read is set aside, and its last good copy is offered.

An offer waits on the disk until it is answered, so it outlasts the app. Nothing here deletes a
file or writes over one.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import TypeVar

from game.storage.files import good_copy, move, read_text, write_atomically
from game.storage.lock import locked

T = TypeVar("T")
ASIDE = "unreadable"
_OFFERED = ".offered"
_answers: dict[Path, bool] = {}
"""Whether the copy is used, for bad files that could not be moved, and so are met again."""


@dataclass
class BadFile:
    path: Path
    what: str
    """Such as "A saved game"."""
    cause: str
    kept: Path
    """Where the bad file is now."""
    has_copy: bool
    after_use: list[Callable[[], object]] = field(default_factory=list)
    """For those who went on without the file to read it again."""

    def __str__(self) -> str:
        return f"{self.what} could not be opened: {self.cause}. It is kept as {self.kept}"

    def answer(self, use_copy: bool) -> None:
        """Whichever of the copy and a newer file is not wanted is set aside."""
        offer = offered_copy(self.path)
        with _turn():
            # Another copy of the app may have had its answer first.
            if lexists(offer) and use_copy:
                _put_in_place(offer, self.path)
            elif lexists(offer):
                set_aside(offer, _labelled(self.path, "last good copy"))
            if lexists(offer) or (self.kept == self.path and lexists(self.path)):
                _answers[self.path] = use_copy
            else:
                with suppress(OSError):
                    _note(self.path).unlink(missing_ok=True)


Tell = Callable[[BadFile], object]


def rereading(tell: Tell, reread: Callable[[], object]) -> Tell:
    """Tells of a bad file, and calls `reread` if its copy is then put to use."""

    def told(bad: BadFile) -> None:
        bad.after_use.append(reread)
        tell(bad)

    return told


def offered_copy(path: Path) -> Path:
    """The last good copy while it awaits an answer, out of the way of later writes."""
    return path.with_name(f".{path.name}{_OFFERED}")


def _note(path: Path) -> Path:
    return path.with_name(f".{path.name}.why")


def kept_files(folder: Path, pattern: str) -> list[Path]:
    """Newest first, with those that are set aside and whose copy is on offer."""
    dates: dict[Path, int] = {}
    with suppress(OSError):  # A folder that cannot be entered is reported by the first write to it.
        offers = folder.glob(f".{pattern}{_OFFERED}")
        places = {folder / it.name[1:].removesuffix(_OFFERED): it for it in offers}
        for path, place in (places | {path: path for path in folder.glob(pattern)}).items():
            with suppress(OSError):
                dates[path] = place.stat().st_mtime_ns
    return sorted(dates, key=lambda path: (dates[path], path), reverse=True)


def read_kept(path: Path, load: Callable[[Path], T], what: str, tell: Tell) -> T | None:
    """The file, or `None` if it is missing or bad. `load` raises a `ValueError` with the cause."""
    offer = offered_copy(path)
    if not lexists(offer):
        with suppress(ValueError):
            return load(path)
        if not lexists(path):
            return None
    with _turn():
        try:
            value = load(path)  # Another copy may have mended it meanwhile.
        except ValueError as problem:
            if lexists(path):
                return _refuse(path, load, what, str(problem).rstrip("."), tell)
            value = None
        if not lexists(offer):
            return value
        if path in _answers:
            return _carry_out(_earlier_refusal(path, what), load)
        tell(_earlier_refusal(path, what))
        return value


def _refuse(path: Path, load: Callable[[Path], T], what: str, cause: str, tell: Tell) -> T | None:
    copy, offer = good_copy(path), offered_copy(path)
    if _opened(copy, load) is not None:
        if lexists(offer):
            set_aside(offer, _labelled(path, "earlier copy"))
        # Before the file goes, so that a crash between the two leaves the question to be asked.
        with suppress(OSError):
            move(copy, offer)
    kept = set_aside(path)
    if kept != path and lexists(copy):
        set_aside(copy, _labelled(path, "copy"))
    has_copy = any(_opened(each, load) is not None for each in (offer, copy))
    bad = BadFile(path, what, cause, kept, has_copy)
    if lexists(offer):
        with suppress(OSError):
            write_atomically(_note(path), f"{kept.relative_to(path.parent)}\n{cause}", sync=False)
    if path in _answers:
        return _carry_out(bad, load)
    tell(bad)
    return None


def _earlier_refusal(path: Path, what: str) -> BadFile:
    kept, cause = ASIDE, "it was damaged"  # A full disk had no room for the note.
    with suppress(ValueError):
        kept, cause = read_text(_note(path)).split("\n", 1)
    return BadFile(path, what, cause, path.parent / kept, has_copy=True)


def _carry_out(bad: BadFile, load: Callable[[Path], T]) -> T | None:
    """Try an earlier answer again. While nothing can be moved, the copy is read where it lies."""
    use_copy = _answers.pop(bad.path)
    bad.answer(use_copy)
    stuck = use_copy and bad.path in _answers
    places = (offered_copy(bad.path), good_copy(bad.path)) if stuck else (bad.path,)
    return next((it for place in places if (it := _opened(place, load)) is not None), None)


def _put_in_place(offer: Path, path: Path) -> None:
    if lexists(path) and set_aside(path, _labelled(path, "replaced")) == path:
        return
    with suppress(OSError, ValueError):
        move(offer, path)  # Unlike writing, this works on a full disk.
        write_atomically(good_copy(path), read_text(path), sync=False)


def _opened(path: Path, load: Callable[[Path], T]) -> T | None:
    try:
        return load(path)
    except ValueError:
        return None


@contextmanager
def _turn() -> Iterator[None]:
    """The lock, if it can be had."""
    with ExitStack() as turn:
        with suppress(OSError):
            turn.enter_context(locked())
        yield


def _labelled(path: Path, label: str) -> Path:
    return path.with_stem(f"{path.stem} ({label})")


def set_aside(path: Path, like: Path | None = None) -> Path:
    """Move a file out of the way, under a name like that one, and return where it is."""
    like = like or path
    # A full disk has no room for a new folder.
    for folder, mark in ((path.parent / ASIDE, ""), (path.parent, f".{ASIDE}")):
        names = (f"{like.stem}{f'-{n}' * (n > 1)}{like.suffix}{mark}" for n in count(1))
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
            place = next(folder / name for name in names if not lexists(folder / name))
            move(path, place)
            return place
    return path
