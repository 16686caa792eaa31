"""A small versioned file in the user's folder that holds one value, such as the settings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.core.documents import read_document, write_document
from game.storage.files import Tell, read_kept, read_text, write_kept
from game.storage.folders import data_folder
from game.storage.lock import locked

T = TypeVar("T")


@dataclass(frozen=True)
class StoredFile(Generic[T]):
    name: str
    version: int
    shape: type[T]
    """A Struct whose fields all have defaults."""

    @property
    def path(self) -> Path:
        return data_folder() / f"{self.name}.json"

    def read(self, tell: Tell) -> T:
        """The stored value, or its last good copy, or the default. A bad file is told."""
        value = read_kept(self.path, self._load, f"Your {self.name} file", tell)
        return self.shape() if value is None else value

    def write(self, value: T) -> None:
        write_kept(self.path, write_document(self._format, self.version, value))

    def update(self, changes: Iterable[Callable[[T], object]], tell: Tell) -> None:
        """Change what is on disk now, so that what another copy of the app wrote stays."""
        with locked():
            value = self.read(tell)
            for change in changes:
                change(value)
            self.write(value)

    def _load(self, path: Path) -> T:
        return read_document(read_text(path), self._format, self.version, self.shape)

    @property
    def _format(self) -> str:
        return f"nuke-night-{self.name}"
