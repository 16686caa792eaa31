"""Putting a finished game away: its replay, its statistics, and the end of its save."""

from collections.abc import Iterator

from game.host.replay import Recording
from game.host.session import Session
from game.ui.app import App
from game.ui.records.counting import count_game


def file_away(app: App, session: Session) -> None:
    app.keeper.begin(_filing(app, session))


def _filing(app: App, session: Session) -> Iterator[None]:
    # The save goes last: a game killed while it is packed is finished again, and counted once.
    recording = Recording(session)
    yield from recording.pack()
    app.write(recording.write, owed=recording)
    count_game(app, session)
    app.write(session.file.discard, owed=session.file)
    if recording.moves < len(session.record):
        app.tell(
            f"This game was too long for one replay, so its replay holds the last "
            f"{recording.moves:,} of its {len(session.record):,} moves."
        )
