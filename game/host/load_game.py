"""Opening a save: checking it, and rerunning its record to give the game its past again."""

from contextlib import suppress
from copy import copy
from pathlib import Path

from msgspec.structs import replace

from game.core.errors import require
from game.core.match import AnyMatch, AnyView
from game.core.matches import restore
from game.host.evening_scores import check_results
from game.host.field_checks import MOST_LETTERS, ValueCheck, check_size
from game.host.handovers import check_handovers
from game.host.lineups import check_players
from game.host.session import Session
from game.storage.lineup import printable
from game.storage.saves import NAME_LENGTH, Save, SaveFile

MOST_RERUN = 200_000
"""A save with more moves opens without its past."""
MOST_POSITIONS = 20_000
"""Of a longer game, only the last moves keep their states, for undo and for the replay."""


class SavedGame:
    """A save that has been checked. Making one raises a `ValueError` with the cause."""

    def __init__(self, path: Path) -> None:
        self._file = SaveFile(path)
        self._save = self._file.read()
        check_size(self._save.lineup, "its players and options take")
        for stored in (self._save.match, self._save.start):
            check_size(stored, "its position takes")
        self._match = restore(self._save.match)
        self.lineup = self._save.lineup
        self.title = self._match.rules.title
        self.played = self._save.played
        check_players(self.lineup.players)
        require(
            (self.lineup.game, len(self.lineup.players))
            == (self._save.match.game, self._match.state.players),
            "its players do not fit its game",
        )
        _check_values(self._match)
        _check_marks(self._save)

    @property
    def path(self) -> Path:
        return self._file.path

    @path.setter
    def path(self, path: Path) -> None:
        self._file.path = path

    @property
    def name(self) -> str:
        return printable(self._save.name, NAME_LENGTH)

    @property
    def label(self) -> str:
        return self.name.strip() or self.title

    def rename(self, name: str) -> None:
        self._save.name = name
        self._file.rename(name)

    def still(self) -> Session:
        """The present moment with no past, to be looked at and not played."""
        return Session(self.lineup, self._save.seed, self._match.clone(), self.path)

    def for_counting(self) -> Session:
        """With its moves but not their states, which would take time to rerun."""
        session = self.still()
        session.file, session.record = self._file, self._save.record
        _copy_marks(self._save, session)
        return session

    def public_view(self) -> AnyView:
        return self._match.view(None)

    def loader(self) -> "GameLoader":
        return GameLoader(self._save, self._match, copy(self._file))

    def resume(self) -> tuple[Session, bool]:
        return self.loader().finish()


class GameLoader:
    """Reruns a save's record, for the log and for undo. A long one is done a part at a time."""

    def __init__(self, save: Save, match: AnyMatch, file: SaveFile | None = None) -> None:
        self._save, self._match, self._file = save, match, file
        self._rerun: Session | None = None
        self.is_too_long = len(save.record) > MOST_RERUN
        with suppress(ValueError):
            self._rerun = None if self.is_too_long else _beginning(save)

    @property
    def progress(self) -> float:
        """1 when there is nothing more to rerun."""
        moves = len(self._save.record)
        return len(self._rerun.record) / moves if self._rerun and moves else 1

    def advance(self, moves: int) -> None:
        if (session := self._rerun) is None:
            return
        record, done = self._save.record, len(session.record)
        try:
            for number, step in enumerate(record[done : done + moves], start=done):
                require(len(step.move) <= MOST_LETTERS, "it holds an impossible move")
                recent = len(record) - number <= MOST_POSITIONS
                session.apply(step.player, step.move, step.chosen and recent)
                if not recent:
                    session.record[-1] = step
                    del session.moments[:-1]
        except ValueError:
            self._rerun = None

    def finish(self) -> tuple[Session, bool]:
        """The session, and whether its record still leads there (else it has no past)."""
        save = self._save
        self.advance(len(save.record))
        rerun = (
            self._rerun if self._rerun and self._rerun.match.state == self._match.state else None
        )
        session = rerun or Session.from_position(save.lineup, save.seed, self._match)
        _copy_marks(save, session)
        session.file, session.name = self._file or session.file, printable(save.name, NAME_LENGTH)
        return session, rerun is not None


def _copy_marks(save: Save, session: Session) -> None:
    session.assisted, session.known_deal = save.assisted, save.known_deal
    session.hinted, session.series = set(save.hinted), save.series
    last = len(session.record)
    session.handovers = [replace(it, step=min(it.step, last)) for it in save.handovers]
    if save.ending is not None:
        session.end(save.ending)


def _check_marks(save: Save) -> None:
    check_handovers(save.lineup, save.handovers)
    if save.series is not None:
        require(not save.series.is_over, "it is a deal of a match that is over")
        check_results(save.series.results)
    if (ending := save.ending) is not None:
        seats = {None, *range(len(save.lineup.players))}
        require({*ending.winners, ending.conceder} <= seats, "its winner is not in the game")


def _check_values(match: AnyMatch) -> AnyMatch:
    ValueCheck(match.rules, match.state.players).values([match.state])
    return match


def _beginning(save: Save) -> Session:
    if save.start is not None:
        return Session.from_position(save.lineup, save.seed, _check_values(restore(save.start)))
    session = Session.before_deal(save.lineup, save.seed)
    session.deal()
    return session
