"""A small versioned file in the user's folder that holds one value, such as the settings."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.core.documents import read_document, write_document
from game.storage.files import read_text, set_aside, write_atomically
from game.storage.folders import data_folder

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

    def read(self, tell: Callable[[str], None]) -> T:
        """The stored value, or the default if there is none. A bad file is set aside and told."""
        try:
            if self.path.exists():
                return read_document(read_text(self.path), self._format, self.version, self.shape)
        except ValueError as problem:
            tell(set_aside(self.path, problem, f"Your {self.name} file"))
        except OSError:
            pass  # A folder that cannot be entered is reported by the first write to it.
        return self.shape()

    def write(self, value: T) -> None:
        write_atomically(self.path, write_document(self._format, self.version, value))

    @property
    def _format(self) -> str:
        return f"nuke-night-{self.name}"
