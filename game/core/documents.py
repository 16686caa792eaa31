"""Versioned JSON: the envelope around everything that is stored."""

from typing import Any, TypeVar

import msgspec

from game.core.errors import require

T = TypeVar("T")
MAX_BYTES = 16_000_000


class _Envelope(msgspec.Struct):
    format: str
    version: int


def write_document(kind: str, version: int, body: object) -> str:
    fields: dict[str, Any] = msgspec.to_builtins(body)
    return msgspec.json.encode({"format": kind, "version": version} | fields).decode()


def read_document(text: str, kind: str, version: int, shape: type[T]) -> T:
    """Raises a `ValueError` whose message completes "it cannot be opened: ..."."""
    require(isinstance(text, str), "it is not text")
    require(len(text) <= MAX_BYTES, f"it is larger than {MAX_BYTES // 1_000_000} MB")
    text = text.removeprefix("\ufeff")
    require(text.strip(), "it is empty")
    try:
        envelope = msgspec.json.decode(text, type=_Envelope)
        require(envelope.format == kind, "it is another kind of file")
        require(envelope.version <= version, "it comes from a newer version of Nuke Night")
        require(envelope.version >= 1, f"there is no version {envelope.version} of its format")
        return msgspec.json.decode(text, type=shape)
    except msgspec.ValidationError as error:
        raise ValueError(f"its contents are wrong ({error})") from None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise ValueError("it is cut short, or is not JSON") from None
