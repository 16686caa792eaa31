"""The unfinished games, newest first. A file is read only when it is wanted."""

from pathlib import Path

from game.host.load_game import SavedGame
from game.storage.files import delete_kept
from game.storage.recovery import Tell, read_kept, rereading
from game.storage.saves import newest_first


class SaveList:
    def __init__(self, tell: Tell) -> None:
        self.paths = newest_first()
        self._tell = rereading(tell, self.look_again)
        self._opened: dict[Path, SavedGame] = {}

    def look_again(self) -> None:
        """Another copy of the app may have played on, or finished a game."""
        self.paths = newest_first()
        self._opened.clear()

    def open(self, path: Path) -> SavedGame | None:
        """A bad file leaves the list, until its last good copy is chosen."""
        if path not in self._opened:
            if saved := read_kept(path, SavedGame, "A saved game", self._tell):
                # In a read-only folder, the good copy is read where it lies.
                self._opened[path], saved.path = saved, path
            elif path in self.paths:
                self.paths.remove(path)
        return self._opened.get(path)

    def newest(self) -> SavedGame | None:
        return next(filter(None, map(self.open, self.paths[:])), None)

    def delete(self, saved: SavedGame) -> None:
        delete_kept(saved.path)
        self.paths.remove(saved.path)
