"""One game from the deal to its end: the match, who plays it, its record, and undo."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.core.errors import require
from game.core.events import Event
from game.core.match import AnyMatch, AnyView
from game.host.lineups import check_players
from game.rules.matches import StoredMatch, restore, store, undealt
from game.storage.lineup import Lineup, printable
from game.storage.saves import NAME_LENGTH, Save, SaveFile, Step, new_path


@dataclass(frozen=True)
class Undo:
    """What it takes to return to the last decision that a person made."""

    player: int
    taken_back: tuple[Step, ...]
    reveals: bool
    """Someone has seen a card or a roll since."""


class Moment(NamedTuple):
    """The whole state after the deal or a move, and the unfiltered events that led to it."""

    state: Any
    events: list[Event]


@dataclass(frozen=True)
class _Bookmark:
    match: AnyMatch
    steps: int
    events: int
    moments: int


class Session:
    def __init__(self, lineup: Lineup, seed: int, match: AnyMatch, path: Path) -> None:
        self.lineup = lineup
        self.seed = seed
        self.file = SaveFile(path)
        self.match = match
        self.name = ""
        self.assisted = False
        self.known_deal = False
        """Somebody may have seen these cards before: a deal number was typed, or a replay."""
        self.record: list[Step] = []
        self.history: list[Event] = []
        """Every event so far, as the whole table saw it."""
        self.moments = [Moment(match.state.clone(), [])]
        """The table as it began, then after the deal, if there was one, and after each move."""
        self._start: StoredMatch | None = None
        self._bookmarks: list[_Bookmark] = []

    @classmethod
    def before_deal(cls, lineup: Lineup, seed: int) -> "Session":
        match = undealt(lineup.game, len(lineup.players), seed, lineup.options)
        return cls(lineup, seed, match, new_path(lineup.game))

    @classmethod
    def from_position(cls, lineup: Lineup, seed: int, match: AnyMatch) -> "Session":
        session = cls(lineup, seed, match, new_path(lineup.game))
        session._start = store(match)
        return session

    @property
    def path(self) -> Path:
        return self.file.path

    def deal(self) -> list[Event]:
        return self._note(self.match.rules.deal(self.match.state))

    def apply(self, player: int, move: Any, chosen: bool) -> list[Event]:
        before = self.match.clone() if chosen else None
        events = self.match.apply(player, move)
        if before is not None:
            lengths = len(self.record), len(self.history), len(self.moments)
            self._bookmarks.append(_Bookmark(before, *lengths))
        self.record.append(Step(player, str(move), chosen))
        return self._note(events)

    def _note(self, events: list[Event]) -> list[Event]:
        self.history += [event.seen_by(None) for event in events]
        self.moments.append(Moment(self.match.state.clone(), events))
        return events

    @property
    def can_undo(self) -> bool:
        return bool(self._bookmarks) and self.match.winners is None

    def next_undo(self) -> Undo | None:
        if not self.can_undo:
            return None
        mark = self._bookmarks[-1]
        then, now = mark.match, self.match
        reveals = then.state.chance != now.state.chance or any(
            then.view(person).unseen != now.view(person).unseen for person in self.lineup.people
        )
        return Undo(self.record[mark.steps].player, tuple(self.record[mark.steps :]), reveals)

    def undo(self) -> None:
        if undo := self.next_undo():
            self.assisted |= undo.reveals
            mark = self._bookmarks.pop()
            self.match = mark.match
            del self.record[mark.steps :], self.history[mark.events :]
            del self.moments[mark.moments :]

    def save(self) -> None:
        match = store(self.match)
        save = Save(self.lineup, self.seed, match, self.record, self._start, self.assisted)
        save.known_deal, save.name = self.known_deal, self.name
        self.file.write(save)


class SavedGame:
    """A save that has been checked. Making one raises a `ValueError` with the cause."""

    def __init__(self, path: Path) -> None:
        self._file = SaveFile(path)
        self._save = self._file.read()
        self._match = restore(self._save.match)
        self.lineup = self._save.lineup
        self.title = self._match.rules.title
        check_players(self.lineup.players)
        require(
            (self.lineup.game, len(self.lineup.players))
            == (self._save.match.game, self._match.state.players),
            "its players do not fit its game",
        )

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

    def public_view(self) -> AnyView:
        return self._match.view(None)

    def revival(self) -> "Revival":
        return Revival(self._save, self._match, copy(self._file))

    def resume(self) -> tuple[Session, bool]:
        return self.revival().finish()


class Revival:
    """Reruns a save's record, for the log and for undo. A long one is done a part at a time."""

    def __init__(self, save: Save, match: AnyMatch, file: SaveFile | None = None) -> None:
        self._save, self._match, self._file = save, match, file
        self._rerun: Session | None = None
        with suppress(ValueError):
            self._rerun = _beginning(save)

    @property
    def progress(self) -> float:
        """1 when there is nothing more to rerun."""
        moves = len(self._save.record)
        return len(self._rerun.record) / moves if self._rerun and moves else 1

    def advance(self, moves: int) -> None:
        if (session := self._rerun) is None:
            return
        try:
            with _making_no_garbage():
                for step in self._save.record[len(session.record) :][:moves]:
                    session.apply(step.player, step.move, step.chosen)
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
        session.assisted, session.known_deal = save.assisted, save.known_deal
        session.file, session.name = self._file or session.file, printable(save.name, NAME_LENGTH)
        return session, rerun is not None


@contextmanager
def _making_no_garbage() -> Iterator[None]:
    """Thousands of new states would set off a full collection, which is a pause for nothing."""
    gc.disable()
    try:
        yield
    finally:
        # This passes them straight to the oldest generation, where they can still be collected.
        gc.freeze()
        gc.unfreeze()
        gc.enable()


def _beginning(save: Save) -> Session:
    if save.start is not None:
        return Session.from_position(save.lineup, save.seed, restore(save.start))
    session = Session.before_deal(save.lineup, save.seed)
    session.deal()
    return session
