"""Reading a replay's file and playing on from it, or telling why that cannot be done."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.host.replay import Replay
from game.storage.recovery import offered_copy, read_kept
from game.storage.replays import replays_folder
from game.ui import routes
from game.ui.app import App

T = TypeVar("T")


BAD_DATA = (LookupError, ValueError, AssertionError, AttributeError, TypeError, ArithmeticError)
"""What a table raises over a state or an event that no game of this version could hold."""


def cause_of(fault: Exception) -> str:
    return f"it holds a card or a position that this version does not know ({fault!s:.60})"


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


def play_on(app: App, replay: Replay, position: int, seat: int | None) -> None:
    try:
        session, has_past = replay.play_on(position, seat)
    except ValueError as problem:
        app.tell(
            f"This position no longer fits the rules: {str(problem).rstrip('.')}. "
            "The replay can still be watched."
        )
        return
    app.write(session.save)
    app.open(routes.Game(session))
    if not has_past:
        app.tell(
            "The table is just as it was, but the earlier moves no longer fit the rules, "
            "so the log begins from here."
        )
