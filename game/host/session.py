"""One game from the deal to its end: the match, who plays it, its record, and undo."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.events import Event
from game.core.match import AnyMatch, Match
from game.core.matches import StoredMatch, store, undealt
from game.storage.evening import Series
from game.storage.handovers import Ending, Handover
from game.storage.lineup import Lineup, Player
from game.storage.saves import Save, SaveFile, Step, new_path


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
        self.hinted: set[int] = set()
        self.known_deal = False
        """Somebody may have seen these cards before: a deal number was typed, or a replay."""
        self.record: list[Step] = []
        self.history: list[Event] = []
        """Every event so far, as the whole table saw it."""
        self.moments = [Moment(match.state.clone(), [])]
        """The table as it began, then after the deal, if there was one, and after each move."""
        self.handovers: list[Handover] = []
        self.ending: Ending | None = None
        """Set if the people ended the game. It then has winners, but no `GameOver` event."""
        self.series: Series | None = None
        """The match of which this is the next deal."""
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
    def began_at_position(self) -> bool:
        return self._start is not None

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

    def note_handover(self, seat: int, before: Player, conceded: bool) -> None:
        """The seat's decisions so far were someone else's, so undo no longer returns to them."""
        arrived = [each.step for each in self.handovers if each.seat == seat]
        if before.is_person and arrived and not conceded:
            # Sitting down only to look at the cards is a way of cheating.
            self.assisted |= all(step.player != seat for step in self.record[arrived[-1] :])
        when = len(self.record), self.match.state.round
        self.handovers.append(Handover(seat, *when, before, conceded, seat in self.hinted))
        self.hinted.discard(seat)
        self._bookmarks = [it for it in self._bookmarks if self.record[it.steps].player != seat]
        self.record[:] = [
            replace(step, chosen=False) if step.player == seat else step for step in self.record
        ]

    def end(self, ending: Ending) -> None:
        self.ending, state = ending, self.match.state.clone()
        state.winners = ending.winners
        self.match = Match(self.match.rules, state)
        self.moments[-1] = Moment(state.clone(), self.moments[-1].events)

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
            for handover in self.handovers:
                handover.step = min(handover.step, mark.steps)

    def save(self) -> None:
        match = store(self.match)
        if self.ending is not None:
            match.state["winners"] = None  # The rules would refuse an end that they did not reach.
        save = Save(self.lineup, self.seed, match, self.record, self._start, self.assisted)
        save.known_deal, save.name, save.hinted = self.known_deal, self.name, sorted(self.hinted)
        save.handovers, save.ending, save.series = self.handovers, self.ending, self.series
        self.file.write(save)
