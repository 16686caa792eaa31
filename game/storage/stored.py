"""A small versioned file in the user's folder that holds one value, such as the settings."""

import errno
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from os.path import lexists
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, Struct, json

from game.core.documents import Upgrade, read_document, write_document
from game.storage.files import read_text, write_kept
from game.storage.folders import data_folder
from game.storage.lock import locked
from game.storage.recovery import Tell, read_kept, rereading
from game.storage.strays import strays, with_strays

T = TypeVar("T", bound=Struct)


@dataclass(frozen=True)
class StoredFile(Generic[T]):
    name: str
    version: int
    shape: type[T]
    """Its fields all have defaults."""
    typed: bool = False
    """People may edit it by hand."""
    upgrades: tuple[Upgrade, ...] = ()

    @property
    def path(self) -> Path:
        return data_folder() / f"{self.name}.json"

    @property
    def what(self) -> str:
        return f"Your {self.name} file"

    def read(self, tell: Tell, check: Callable[[T], None] = lambda _: None) -> T:
        """The stored value, or the default. `check` may refuse it with a `ValueError`.

        If the file is bad and its last good copy is then chosen, the value becomes the copy's.
        """

        def load(path: Path) -> T:
            loaded = self.load(path)
            check(loaded)
            return loaded

        def take_copy() -> None:
            copy = self.read(tell, check)
            for name in copy.__struct_fields__:
                setattr(value, name, getattr(copy, name))

        value = read_kept(self.path, load, self.what, rereading(tell, take_copy)) or self.shape()
        return value

    def write(self, value: T) -> None:
        text = self._encode(value)
        if self.strays():
            text = json.format(
                json.encode(with_strays(json.decode(text), *self._as_typed())).decode()
            )
        write_kept(self.path, text)

    def strays(self) -> list[str]:
        """A sentence about each typed field that means nothing."""
        return list(strays(*self._as_typed())) if self.typed else []

    def _as_typed(self) -> tuple[Any, Any]:
        try:
            known = self._encode(self.load(self.path))
            return json.decode(read_text(self.path)), json.decode(known)
        except (ValueError, DecodeError):
            return None, None

    def _encode(self, value: T) -> str:
        return write_document(self._format, self.version, value)

    def update(self, changes: Iterable[Callable[[T], object]], tell: Tell) -> None:
        """Change what is on disk now, so that what another copy of the app wrote stays."""
        with locked():
            value = self.read(tell)
            if lexists(self.path):
                self._check_replaceable()
            for change in changes:
                change(value)
            self.write(value)

    def _check_replaceable(self) -> None:
        """A bad file that could not be set aside is never written over."""
        try:
            self.load(self.path)
        except ValueError:
            raise OSError(errno.EBUSY, f"{self.path.name} cannot be moved") from None

    def load(self, path: Path) -> T:
        text = read_text(path)
        return read_document(
            text, self._format, self.version, self.shape, self.typed, self.upgrades
        )

    @property
    def _format(self) -> str:
        return f"nuke-night-{self.name}"
