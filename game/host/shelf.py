"""The unfinished games, newest first. A file is read only when it is wanted."""

from collections.abc import Callable
from pathlib import Path

from game.host.session import SavedGame
from game.storage.files import set_aside
from game.storage.saves import delete_save, newest_first


class Shelf:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.paths = newest_first()
        self._tell = tell
        self._opened: dict[Path, SavedGame] = {}

    def open(self, path: Path) -> SavedGame | None:
        """An unreadable file is set aside and told, and leaves the shelf."""
        if path not in self._opened:
            try:
                self._opened[path] = SavedGame(path)
            except ValueError as problem:
                self._tell(set_aside(path, problem, "A saved game"))
                self.paths.remove(path)
        return self._opened.get(path)

    def newest(self) -> SavedGame | None:
        return next(filter(None, map(self.open, self.paths[:])), None)

    def delete(self, saved: SavedGame) -> None:
        delete_save(saved.path)
        self.paths.remove(saved.path)
