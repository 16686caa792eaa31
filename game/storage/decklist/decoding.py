"""From a file's bytes to text, whichever program saved it."""

import codecs
from pathlib import Path

from game.core.errors import require
from game.storage.files import cause

_MAX_BYTES = 1_000_000
# UTF-32 comes first, because its mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


def check_size(size: int) -> None:
    require(size <= _MAX_BYTES, "it is larger than 1 MB, which is far too long for a deck list")


def file_text(path: Path) -> str:
    try:
        require(not path.is_dir(), "it is a folder")
        with path.open("rb") as file:
            raw = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"it cannot be opened ({cause(error)})") from None
    check_size(len(raw))
    require(
        not raw.startswith(_DOCUMENTS),
        "it is a workbook or a document. Save it as CSV or plain text, or copy and paste the list",
    )
    # A letter that cannot be decoded becomes a mark, and so its line is still accounted for.
    text = raw.decode(_encoding(raw), errors="replace").rstrip("\0")
    require("\0" not in text, "it is not text")
    return text


def _encoding(raw: bytes) -> str:
    for marks, encoding in _MARKS:
        if raw.startswith(marks):
            return encoding
    even, odd = raw[::2].count(0), raw[1::2].count(0)
    if abs(even - odd) > len(raw) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        raw.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
