"""Reading a replay's file, or telling why it cannot be read."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.storage.recovery import offered_copy, read_kept
from game.storage.replays import replays_folder
from game.ui.app import App

T = TypeVar("T")


def open_replay(app: App, path: Path, load: Callable[[Path], T]) -> T | None:
    """Only a bad file in the app's own folder is moved, and has a last good copy to offer."""
    if path.parent == replays_folder():
        if not (path.exists() or offered_copy(path).exists()):
            app.tell("That replay is not on the disk, so it cannot be shown.")
        return read_kept(path, load, "A replay", app.tell)
    try:
        return load(path)
    except ValueError as problem:
        app.tell(f"{path.name} could not be opened: {str(problem).rstrip('.')}.")
        return None
