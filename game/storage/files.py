"""Reading and writing a user's file so that nothing in it is ever lost."""

import os
from itertools import count
from pathlib import Path

from game.core.documents import MAX_BYTES
from game.core.errors import require


def write_atomically(path: Path, text: str) -> None:
    """After a crash at any moment, the file holds either its old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_text(path: Path) -> str:
    """Also takes what Windows editors save. Raises `ValueError` with the cause."""
    try:
        require(path.stat().st_size <= MAX_BYTES, f"it is larger than {MAX_BYTES // 1_000_000} MB")
        raw = path.read_bytes()
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("it is not text") from None
    except OSError as error:
        raise ValueError(f"it cannot be read ({cause(error)})") from None


def cause(error: OSError) -> str:
    return error.strerror or str(error)


def set_aside(path: Path, problem: ValueError, what: str) -> str:
    """Move an unreadable file out of the way, and return what to tell its owner."""
    folder = path.parent / "unreadable"
    names = (path.name if n == 1 else f"{path.stem}-{n}{path.suffix}" for n in count(1))
    try:
        kept = next(folder / name for name in names if not (folder / name).exists())
        folder.mkdir(exist_ok=True)
        path.rename(kept)
    except OSError:
        kept = path
    return f"{what} could not be opened: {str(problem).rstrip('.')}. It is kept as {kept}"
