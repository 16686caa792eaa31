"""Giving trophies as they are earned."""

from collections.abc import Iterable
from datetime import date

from game.host.session import Session
from game.host.trophies import PROGRESS_TROPHIES, Trophy, earned_since
from game.storage.progress import PROGRESS, PersonProgress, Progress
from game.ui.app import App
from game.ui.screens.trophies.badge import toast


def _progress_of(app: App, name: str) -> PersonProgress:
    return app.write_queue.read(PROGRESS).of(name)


def award(app: App, name: str, trophies: Iterable[Trophy]) -> None:
    """Each is announced only the first time."""
    held, today = _progress_of(app, name).trophies, date.today().isoformat()
    new = {trophy.id: trophy for trophy in trophies if trophy.id not in held}

    def add(progress: Progress) -> None:
        person = progress.of(name)
        person.trophies = dict.fromkeys(new, today) | person.trophies

    if new:
        app.change(PROGRESS, add)
        app.toasts.waiting += [toast(trophy, name) for trophy in new.values()]
        app.mixer.play("fate-good")


def award_for_progress(app: App, name: str) -> None:
    person = _progress_of(app, name)
    open_to = (it for it in PROGRESS_TROPHIES if it.id not in person.trophies)
    award(app, name, [it for it in open_to if it.is_earned(person)])


class TrophyWatch:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session, self._seen = app, session, len(session.history)

    def look(self) -> None:
        """Call it once a move has been shown, so that no notice runs ahead of the table."""
        session, first, self._seen = self._session, self._seen, len(self._session.history)
        for person, trophy in earned_since(session, first):
            award(self._app, session.lineup.players[person].name, [trophy])

    def finish(self) -> None:
        """Call it once the game has been counted."""
        self.look()
        lineup = self._session.lineup
        for person in lineup.people if lineup.attempt else ():
            award_for_progress(self._app, lineup.players[person].name)
