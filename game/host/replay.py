"""Keeping a finished game, showing it again without the rules, and playing on from within it."""

from collections.abc import Generator, Iterator
from datetime import datetime
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Generic, TypeVar, Union

import msgspec
from msgspec.structs import replace

from game.core import events as shared_events
from game.core.documents import wrong_contents
from game.core.errors import require
from game.core.events import Event
from game.core.match import AnyMatch, Match
from game.host.lineups import check_players, free_key
from game.host.mentions import check_mentions
from game.host.session import Moment, Revival, Session
from game.rules import module_for, rules_for
from game.rules.matches import check_players as check_count
from game.rules.matches import restore, store
from game.storage import replays
from game.storage.files import fits, write_kept
from game.storage.lineup import Lineup
from game.storage.replays import (
    SUFFIX,
    ReplayFile,
    read_replay,
    replays_folder,
    unpack,
)
from game.storage.saves import Save, Step

S = TypeVar("S")
E = TypeVar("E")
_STAND_IN_LEVEL = "normal"


class _Reel(msgspec.Struct, Generic[S, E]):
    """What is packed. It has one more state than moves, or two more if it shows the deal."""

    record: list[Step]
    states: list[S]
    events: list[list[E]]


def replay_path(session: Session) -> Path:
    return replays_folder() / (session.path.stem + SUFFIX)


class Recording:
    """A finished game on its way to a replay file, which is never too large to be opened again."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._finished = datetime.now().astimezone().replace(microsecond=0)
        self._text = ""
        self.moves = len(session.record)
        """How many it holds: the last ones, if there is no room for all."""

    def pack(self) -> Iterator[None]:
        """Yields after every few milliseconds of work."""
        session, last, room = self._session, self._session.match.state, replays.MOST_UNPACKED
        while not (self._text and fits(self._text)):
            pieces = yield from self._encode(room)
            packed = yield from replays.pack(pieces)
            heading = session.lineup, session.seed, self._finished, last.winners, last.round
            self._text = replays.encode_replay(ReplayFile(*heading, packed))
            room = sum(map(len, pieces)) // 2

    def _encode(self, room: int) -> Generator[None, None, list[bytes]]:
        """A reel of as many of the last moments as fit, in pieces."""
        encode, record = msgspec.json.encode, self._session.record
        states: list[bytes] = []
        events: list[bytes] = []
        size = steps = len(encode(_Reel(record, [], [])))
        for moment in reversed(self._session.moments):
            state, happened = encode(moment.state), encode(moment.events)
            if (size := size + len(state) + len(happened) + 2) > room and len(states) > 1:
                break
            states += [state]
            events += [happened]
            if size > steps + 2 * replays.STEP_BYTES:
                steps = size
                yield
        self.moves = min(len(record), len(states) - 1)
        opening = b'{"record":%b,"states":[' % encode(record[len(record) - self.moves :])
        return [opening, *_listed(states[::-1]), b'],"events":[', *_listed(events[::-1]), b"]}"]

    def write(self) -> None:
        write_kept(replay_path(self._session), self._text)


def _listed(items: list[bytes]) -> list[bytes]:
    return [piece for item in items for piece in (b",", item)][1:]


def keep_replay(session: Session) -> None:
    recording = Recording(session)
    for _ in recording.pack():
        pass
    recording.write()


def read_heading(path: Path) -> ReplayFile:
    """A replay that can be listed. Raises a `ValueError` with the cause."""
    file = read_replay(path)
    players = file.lineup.players
    check_count(file.lineup.game, len(players))
    check_players(players)
    require(set(file.winners) <= set(range(len(players))), "its winner is not in the game")
    return file


@cache
def _reel_type(game: str) -> Any:
    own_events = module_for(game, "game.rules", "events")
    named = [*vars(shared_events).values(), *vars(own_events).values()]
    kinds = {kind for kind in named if isinstance(kind, type) and issubclass(kind, Event)}
    reel: Any = _Reel
    return reel[rules_for(game).state_type, Union[tuple(kinds)]]  # noqa: UP007


class Replay:
    """Making one raises a `ValueError` with the cause. Its positions count from 0 to `last`.

    Every move, card and seat that it names exists, but it is not checked against the rules, which
    may have been corrected since.
    """

    def __init__(self, path: Path) -> None:
        file = read_heading(path)
        self.path, self.lineup, self.seed = path, file.lineup, file.seed
        self.rules = rules_for(file.lineup.game)
        try:
            reel = msgspec.json.decode(unpack(file.packed), type=_reel_type(file.lineup.game))
        except (msgspec.DecodeError, RecursionError) as error:
            raise wrong_contents(error) from None
        self._record: list[Step] = reel.record
        self.first_move = len(reel.states) - len(reel.record) - 1
        """The position from which the first move is made: 1 if the deal comes before it."""
        require(
            self.first_move in (0, 1) and len(reel.events) == len(reel.states) > 1,
            "its moves do not fit its positions",
        )
        require(
            all(state.players == len(self.lineup.players) for state in reel.states),
            "its players do not fit its game",
        )
        notations = (step.move for step in reel.record)
        check_mentions(self.lineup.game, len(self.lineup.players), reel, notations)
        self.moments = list(map(Moment, reel.states, reel.events))
        self.last = len(self.moments) - 1
        rounds = enumerate(pairwise(state.round for state in reel.states), start=1)
        self.round_starts = [position for position, (old, new) in rounds if new != old]

    def match_at(self, position: int) -> AnyMatch:
        return Match(self.rules, self.moments[position].state.clone())

    def play_on(self, position: int, seat: int | None = None) -> tuple[Session, bool]:
        """A new game from here, and whether the moves before it still fit the rules.

        Given a `seat`, one person takes it and computers take the rest. Raises a `ValueError`
        if the position itself no longer fits.
        """
        position = max(position, self.first_move)
        stored = store(self.match_at(position))
        # Undo stops here: the earlier decisions may have been someone else's.
        record = [replace(s, chosen=False) for s in self._record[: position - self.first_move]]
        start = None if self.first_move else store(self.match_at(0))
        save = Save(self._lineup_for(seat), self.seed, stored, record, start)
        session, has_past = Revival(save, restore(stored)).finish()
        session.known_deal = True
        return session, has_past

    def _lineup_for(self, seat: int | None) -> Lineup:
        lineup = msgspec.convert(msgspec.to_builtins(self.lineup), Lineup)
        if seat is not None:
            for number, player in enumerate(lineup.players):
                player.level = None if number == seat else player.level or _STAND_IN_LEVEL
            person = lineup.players[seat]
            person.key = person.key or free_key(lineup.players)
        return lineup
