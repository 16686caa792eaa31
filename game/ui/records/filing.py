"""Putting a finished game away: its replay, its statistics, and the end of its save."""

from collections.abc import Iterator

from game.host.replay import Recording, replay_path
from game.host.session import Session
from game.ui.app import App
from game.ui.records.counting import count_game


def file_away(app: App, session: Session) -> None:
    app.keeper.begin(_filing(app, session))


def _filing(app: App, session: Session) -> Iterator[None]:
    recording = Recording(session)
    if has_moves := len(session.moments) > 1:
        yield from recording.pack()

    def write() -> None:
        # The save outlasts a failure, so the game can be finished again. It is counted only once.
        is_new = not replay_path(session).exists()
        if has_moves:
            recording.write()
        if is_new:
            count_game(app, session)
        session.file.discard()

    # It takes the place of any save that is still owed, which would bring the game back.
    app.write(write, owed=session.file)
    if recording.moves < len(session.record):
        app.tell(
            f"This game was too long for one replay, so its replay holds the last "
            f"{recording.moves:,} of its {len(session.record):,} moves."
        )
