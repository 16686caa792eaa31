"""Versioned JSON: the envelope around everything that is stored."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec

from game.core.errors import require

T = TypeVar("T")
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns the fields of one version of a format into those of the next."""
MAX_BYTES = 16_000_000
MAX_DEPTH = 32
MAX_LISTS = 1_100_000
"""And sets of fields. The longest save that fits has a million, one for each move."""
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_PLAIN_WORDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of fields",
    "null": "nothing",
}


class _Envelope(msgspec.Struct):
    format: str
    version: int


def write_document(kind: str, version: int, body: object) -> str:
    fields: dict[str, Any] = msgspec.to_builtins(body)
    return msgspec.json.encode({"format": kind, "version": version} | fields).decode()


def read_document(
    text: str,
    kind: str,
    version: int,
    shape: type[T],
    typed: bool = False,
    upgrades: Sequence[Upgrade] = (),
) -> T:
    """Raises a `ValueError` whose message completes "it cannot be opened: ...".

    In a file that a person may have `typed`, 4.0 and "4" both stand for 4.
    The first of the `upgrades` leads from version 1 to 2, and the last to `version`.
    """
    assert len(upgrades) == version - 1, f"each older version of {kind} needs its upgrade"
    require(isinstance(text, str), "it is not text")
    require(len(text) <= MAX_BYTES, f"it is larger than {MAX_BYTES // 1_000_000} MB")
    text = text.removeprefix("\ufeff")
    require(text.strip(), "it is empty")
    try:
        envelope = msgspec.json.decode(text, type=_Envelope, strict=not typed)
        require(envelope.format == kind, "it is another kind of file")
        require(envelope.version <= version, "it comes from a newer version of Nuke Night")
        require(envelope.version >= 1, f"there is no version {envelope.version} of its format")
        _check_structure(text)
        if steps := upgrades[envelope.version - 1 :]:
            text = _upgraded(text, steps)
        return msgspec.json.decode(text, type=shape, strict=not typed)
    except msgspec.ValidationError as error:
        raise wrong_contents(error) from None
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except UnicodeError:
        raise ValueError("it is not text") from None
    except msgspec.DecodeError as error:
        raise ValueError(_bad_syntax(text, str(error))) from None


def _upgraded(text: str, upgrades: Sequence[Upgrade]) -> str:
    fields = msgspec.json.decode(text)
    try:
        for upgrade in upgrades:
            fields = upgrade(fields)
    except (AttributeError, LookupError, TypeError):
        # Nothing has checked an old file's shape before an upgrade reaches into it.
        raise ValueError("its contents are wrong for the version that it names") from None
    return msgspec.json.encode(fields).decode()


def _bad_syntax(text: str, complaint: str) -> str:
    if not (found := re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", complaint)):
        return "it is cut short"
    lines = text.encode(errors="replace")[: int(found[2])].decode(errors="ignore").split("\n")
    return f"it is not JSON at line {len(lines)}, column {len(lines[-1]) + 1} ({found[1]})"


def wrong_contents(error: Exception) -> ValueError:
    """The decoder's complaint, in a player's words."""

    def in_words(found: re.Match[str]) -> str:
        return " or ".join(_PLAIN_WORDS.get(name, name) for name in found[1].split(" | "))

    problem, _, place = str(error).partition(" - at `$")
    problem = problem.replace("Object missing required field", "there is no field")
    problem = re.sub(r"`([^`]*)`", in_words, problem[:1].lower() + problem[1:])
    place = place.strip(".`").replace("[...]", "")
    return ValueError(f"its contents are wrong ({place}{': ' * bool(place)}{problem})")


def _check_structure(json: str) -> None:
    unescaped = json.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = unescaped.translate(_AS_SQUARE, _NOT_STRUCTURE).split(b'"')[::2]
    brackets = b"".join(outside_strings)
    require(len(brackets) <= 2 * MAX_LISTS, f"it holds more than {MAX_LISTS:,} lists")
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    require(not brackets, _TOO_DEEP)
