"""Finished games, one file each: a short heading, and every moment packed behind it."""

import zlib
from collections.abc import Generator, Iterable
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from game.core.documents import read_document, write_document
from game.core.errors import require
from game.storage.files import read_text
from game.storage.folders import data_folder
from game.storage.handovers import Handover
from game.storage.lineup import Lineup
from game.storage.recovery import kept_files

FORMAT = "nuke-night-replay"
VERSION = 1
SUFFIX = ".nukereplay"
MOST_UNPACKED = 64_000_000
STEP_BYTES = 700_000


class ReplayFile(Struct):
    """A list of replays never unpacks `packed`."""

    lineup: Lineup
    seed: int
    finished: datetime
    winners: tuple[int, ...]
    rounds: int
    packed: bytes
    handovers: list[Handover] = []


def replays_folder() -> Path:
    return data_folder() / "replays"


def kept_replays() -> list[Path]:
    return kept_files(replays_folder(), f"*{SUFFIX}")


def encode_replay(replay: ReplayFile) -> str:
    return write_document(FORMAT, VERSION, replay)


def read_replay(path: Path) -> ReplayFile:
    return read_document(read_text(path), FORMAT, VERSION, ReplayFile)


def pack(pieces: Iterable[bytes]) -> Generator[None, None, bytes]:
    """Yields after every few milliseconds of work."""
    # One state is much like the last, so whole states cost little more than their differences.
    packer, packed, size = zlib.compressobj(), [], 0
    for piece in pieces:
        packed.append(packer.compress(piece))
        if (size := size + len(piece)) > STEP_BYTES:
            size = 0
            yield
    return b"".join(packed) + packer.flush()


def unpack(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        moments = unpacker.decompress(packed, MOST_UNPACKED + 1)
    except zlib.error:
        raise ValueError("its moves are damaged") from None
    require(
        len(moments) <= MOST_UNPACKED, f"it unpacks to more than {MOST_UNPACKED // 1_000_000} MB"
    )
    require(unpacker.eof, "its moves are cut short")
    return moments
