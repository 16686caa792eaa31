"""Putting a finished game away: its counts, its replay, and last of all its save.

Every step can be done twice, so the save that a kill leaves behind is simply put away again.
"""

from collections.abc import Iterator
from contextlib import suppress

from game.host.load_game import SavedGame
from game.host.recording import Recording
from game.host.session import Session
from game.storage.saves import SaveFile, newest_first
from game.ui.app import App
from game.ui.screens.records.counting import count_game

_MOVES_A_STEP = 60


def record_finished_game(app: App, session: Session) -> None:
    count_game(app, session)
    app.write_queue.begin(_write_replay_and_delete_save(app, session))


def count_left_over(app: App) -> Iterator[None]:
    """A finished save counts even if it is never continued. It stays, for its results."""
    for path in newest_first():
        yield
        with suppress(ValueError):  # A bad save is told of when it is listed.
            save = SaveFile(path).read()
            if save.ending is not None or save.match.state.get("winners") is not None:
                loader = SavedGame(path).loader()
                while loader.progress < 1:
                    loader.advance(_MOVES_A_STEP)
                    yield
                count_game(app, loader.finish()[0])


def _write_replay_and_delete_save(app: App, session: Session) -> Iterator[None]:
    recording = Recording(session)
    if needs_replay := len(session.moments) > 1:
        yield from recording.pack()
    needs_saving = app.write_queue.owes(session.file)

    def write() -> None:
        nonlocal needs_replay, needs_saving
        if needs_saving:
            with suppress(OSError):  # There may be room for the ending before there is for all.
                session.save()
                needs_saving = False
        if needs_replay:
            recording.write()
            needs_replay = False
        app.write_queue.write_counts()
        session.file.discard()

    # It takes the place of any save that is still owed, which would bring the game back.
    app.write(write, owed=session.file)
    if recording.moves < len(session.record):
        app.tell(
            f"This game was too long for one replay, so its replay holds the last "
            f"{recording.moves:,} of its {len(session.record):,} moves."
        )
