"""Fields that a person typed into a file and that mean nothing there, such as a misspelt key.

`typed` is the file's JSON as it stands, and `known` is the same once read and written out again.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.core.wording import quoted, suggestion


class Stray(NamedTuple):
    key: str
    place: str
    known: dict[str, Any]

    def __str__(self) -> str:
        where = f" in {self.place}" if self.place else ""
        return f"{quoted(self.key)}{where} is ignored.{suggestion(self.key, self.known)}"


def unknown_keys(typed: Any, known: Any, place: str = "") -> Iterator[Stray]:
    if isinstance(typed, dict) and isinstance(known, dict):
        for key, value in typed.items():
            if key in known:
                yield from unknown_keys(value, known[key], f"{place}.{key}".lstrip("."))
            else:
                yield Stray(key, place, known)
    elif isinstance(typed, list) and isinstance(known, list):
        for number, (value, twin) in enumerate(zip(typed, known, strict=False)):
            yield from unknown_keys(value, twin, f"{place}[{number}]")


def with_strays(new: Any, typed: Any, known: Any) -> Any:
    """What is to be written, with the strays still where they were typed."""
    if all(isinstance(each, dict) for each in (new, typed, known)):
        kept = {key: with_strays(it, typed.get(key), known.get(key)) for key, it in new.items()}
        return kept | {key: it for key, it in typed.items() if key not in known and key not in new}
    if all(isinstance(each, list) for each in (new, typed, known)):
        shared = [with_strays(*each) for each in zip(new, typed, known, strict=False)]
        return shared + new[len(shared) :]
    return new
