"""A small versioned file in the user's folder that holds one value, such as the settings."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from msgspec import DecodeError, Struct, json

from game.core.documents import Upgrade, read_document, write_document
from game.storage.files import locked, read_text, write_kept
from game.storage.folders import data_folder
from game.storage.recovery import Tell, read_kept, read_to_replace, rereading
from game.storage.unknown_keys import Stray, unknown_keys, with_strays

T = TypeVar("T", bound=Struct)
_GAMES_REMEMBERED = 1000


class GameRecords(Struct, kw_only=True):
    """The shape of a file that finished games add to.

    It names the games that it holds, so one write both counts a game and marks it as counted.
    """

    counted: list[str] = []

    def count(self, game_id: str, change: Callable[[Self], object]) -> None:
        if game_id not in self.counted:
            change(self)
            self.counted = [*self.counted, game_id][-_GAMES_REMEMBERED:]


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
        text, as_typed = self._encode(value), self._as_typed()
        if any(unknown_keys(*as_typed)):
            text = json.format(json.encode(with_strays(json.decode(text), *as_typed)).decode())
        write_kept(self.path, text)

    def unknown_keys(self) -> list[Stray]:
        return list(unknown_keys(*self._as_typed()))

    def _as_typed(self) -> tuple[Any, Any]:
        if self.typed:
            with suppress(ValueError, DecodeError):
                known = self._encode(self.load(self.path))
                return json.decode(read_text(self.path)), json.decode(known)
        return None, None

    def _encode(self, value: T) -> str:
        return write_document(self._format, self.version, value)

    def update(self, changes: Iterable[Callable[[T], object]], tell: Tell) -> None:
        """Change what is on disk now, so that what another copy of the app wrote stays."""
        with locked():
            value = read_to_replace(self.path, self.load, self.what, tell) or self.shape()
            for change in changes:
                change(value)
            self.write(value)

    def load(self, path: Path) -> T:
        text = read_text(path)
        return read_document(
            text, self._format, self.version, self.shape, self.typed, self.upgrades
        )

    @property
    def _format(self) -> str:
        return f"nuke-night-{self.name}"
