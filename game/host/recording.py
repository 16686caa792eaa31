"""Making a replay of a finished game."""

import zlib
from collections.abc import Generator, Iterator
from datetime import datetime
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from game.host.session import Session
from game.storage import replays
from game.storage.files import fits, write_newest
from game.storage.replays import (
    SUFFIX,
    ReplayFile,
    replays_folder,
)
from game.storage.saves import Step

S = TypeVar("S")
E = TypeVar("E")


class Reel(msgspec.Struct, Generic[S, E]):
    """What is packed. It has one more state than moves, or two more if it shows the deal."""

    record: list[Step]
    states: list[S]
    events: list[list[E]]


def replay_path(session: Session) -> Path:
    """One game finished in two ways has two replays, and finished twice in one way has one."""
    ending = zlib.crc32("\n".join(step.move for step in session.record).encode())
    return replays_folder() / f"{session.file.game_id}-{ending:08x}{SUFFIX}"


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
            dropped = len(session.record) - self.moves
            handovers = [replace(it, step=it.step - dropped) for it in session.handovers]
            self._text = replays.encode_replay(ReplayFile(*heading, packed, handovers))
            room = sum(map(len, pieces)) // 2

    def _encode(self, room: int) -> Generator[None, None, list[bytes]]:
        """A reel of as many of the last moments as fit, in pieces."""
        encode, record = msgspec.json.encode, self._session.record
        states: list[bytes] = []
        events: list[bytes] = []
        size = steps = len(encode(Reel(record, [], [])))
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
        write_newest(replay_path(self._session), self._text)


def _listed(items: list[bytes]) -> list[bytes]:
    return [piece for item in items for piece in (b",", item)][1:]
