"""Putting a finished game away: its replay, its statistics, and the end of its save."""

from collections.abc import Iterator

from game.host.recording import Recording
from game.host.session import Session
from game.ui.app import App
from game.ui.records.counting import count_game
from game.ui.tables import presentation_for


def file_away(app: App, session: Session) -> None:
    if session.path not in app.keeper.finished:
        app.keeper.finished.add(session.path)
        presentation_for(session.lineup.game).finished(app, session.lineup, _winners(session))
    app.keeper.begin(_filing(app, session))


def _winners(session: Session) -> tuple[int, ...]:
    return session.match.winners or ()


def _filing(app: App, session: Session) -> Iterator[None]:
    recording = Recording(session)
    if has_moves := len(session.moments) > 1:
        yield from recording.pack()

    def write() -> None:
        if has_moves:
            recording.write()
        # The save outlasts a failure, so a game may be finished often. Its save goes only once.
        if session.file.discard():
            count_game(app, session)
            presentation_for(session.lineup.game).filed(app, session.lineup, _winners(session))

    # It takes the place of any save that is still owed, which would bring the game back.
    app.write(write, owed=session.file)
    if recording.moves < len(session.record):
        app.tell(
            f"This game was too long for one replay, so its replay holds the last "
            f"{recording.moves:,} of its {len(session.record):,} moves."
        )
