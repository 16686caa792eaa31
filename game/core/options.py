"""The options that a game takes, and the one place where their values are checked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeGuard

from game.core.errors import require
from game.core.wording import listed, quoted, suggestion

_LARGEST = 10**4000
"""Python cannot write much longer numbers, and no game lasts long enough to tell them apart."""


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


@dataclass(frozen=True)
class Flag:
    name: str
    default: bool = False

    def read(self, value: object) -> bool:
        require(
            isinstance(value, bool), f"Option {self.name} is true or false, not {quoted(value)}."
        )
        return bool(value)


@dataclass(frozen=True)
class Number:
    """A whole number. It may also be `None` where that is its default."""

    name: str
    default: int | None
    low: int
    high: int | None = None

    def read(self, value: object) -> int | None:
        if value is None and self.default is None:
            return None
        if is_whole(value) and self.low <= value and (self.high is None or value <= self.high):
            return min(value, _LARGEST)
        span = f"from {self.low} " + ("up" if self.high is None else f"to {self.high}")
        raise ValueError(f"Option {self.name} is a whole number {span}, not {quoted(value)}.")


@dataclass(frozen=True)
class Custom:
    """Any other option: `read` returns the checked value or raises a `ValueError`."""

    name: str
    default: object
    read: Callable[[object], object]


Option = Flag | Number | Custom


def read_options(title: str, known: Sequence[Option], given: Mapping[str, Any]) -> dict[str, Any]:
    """Every option's value, with defaults for those not given."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            raise ValueError(
                f"{title} has no option {quoted(name)}.{suggestion(name, names)} "
                f"Its options are {listed(names)}."
            )
    return {
        option.name: option.read(given[option.name]) if option.name in given else option.default
        for option in known
    }
