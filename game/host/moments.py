"""Reading the unpacked part of a replay, in bounded time and memory whatever it holds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import count
from typing import Any, Generic, TypeVar, Union, overload

import msgspec
from msgspec import Raw, Struct
from msgspec.json import Decoder

from game.core.documents import wrong_contents
from game.core.errors import require
from game.core.events import Event
from game.core.games import package_of, rules_for
from game.host.field_checks import MOST_BYTES, ValueCheck
from game.host.session import Moment
from game.storage.saves import Step

MOST_MOVES = 100_000
MOST_EVENTS = 500_000
MOST_EVENT_BYTES = 24_000_000
_CHECKED_AT_ONCE = 200

R = TypeVar("R")
S = TypeVar("S")
E = TypeVar("E")


class _Reel(Struct, Generic[R, S, E]):
    record: list[R]
    states: list[S]
    events: list[E]


class Moments(Sequence[Moment]):
    """Making one raises a `ValueError` with the cause.

    A state takes many times its text's room, so it is decoded each time that it is wanted.
    """

    def __init__(self, game: str, players: int, text: bytes) -> None:
        self._read_state, self._read_events = _decoders(game)
        self._players, self._check = players, ValueCheck(rules_for(game), players)
        self.rounds: list[int] = []
        self.events: list[list[Event]] = []
        with _in_plain_words():
            _count_items(text)
            reel = msgspec.json.decode(text, type=_Reel[Step, Raw, Raw])
            self.record, self._states = reel.record, reel.states
            _check_sizes(reel)
            self._check.record(reel.record)
            events = 0
            for first in range(0, len(reel.states), _CHECKED_AT_ONCE):
                part = slice(first, first + _CHECKED_AT_ONCE)
                events += self._take(reel.states[part], reel.events[part])
                require(events <= MOST_EVENTS, f"it holds more than {MOST_EVENTS:,} events")

    def _take(self, raw_states: list[Raw], raw_events: list[Raw]) -> int:
        """Returns how many events there were."""
        states = list(map(self._read_state.decode, raw_states))
        events = list(map(self._read_events.decode, raw_events))
        fit = all(state.players == self._players for state in states)
        require(fit, "its players do not fit its game")
        self._check.values([*states, *events])
        self.rounds += [state.round for state in states]
        self.events += events
        return sum(map(len, events))

    def __len__(self) -> int:
        return len(self._states)

    @overload
    def __getitem__(self, at: int) -> Moment: ...
    @overload
    def __getitem__(self, at: slice) -> list[Moment]: ...
    def __getitem__(self, at: int | slice) -> Moment | list[Moment]:
        if isinstance(at, slice):
            return [self[each] for each in range(len(self))[at]]
        return Moment(self._read_state.decode(self._states[at]), self.events[at])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


def _kinds_of(event: type[Event]) -> Iterator[type[Event]]:
    yield event
    for kind in event.__subclasses__():
        yield from _kinds_of(kind)


@cache
def _decoders(game: str) -> tuple[Decoder[Any], Decoder[Any]]:
    rules = rules_for(game)
    kinds = {
        kind
        for kind in _kinds_of(Event)
        if kind.__module__.startswith(("game.core.", package_of(game) + "."))
    }
    listed: Any = list
    return Decoder(rules.state_type), Decoder(listed[Union[tuple(kinds)]])  # noqa: UP007


@contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise wrong_contents(error) from None
    except (msgspec.DecodeError, UnicodeError):
        raise ValueError("its moves are damaged") from None
    except RecursionError:
        raise ValueError("it is nested too many levels deep") from None
    except OverflowError:
        raise ValueError(f"it holds more than {MOST_MOVES:,} moves") from None


def _count_items(text: bytes) -> None:
    """Stops at one too many. The decoder's own limit on a list applies once all of it is built."""
    seen = count()

    class Fields(Struct):
        def __post_init__(self) -> None:
            if next(seen) > 3 * (MOST_MOVES + 1):
                raise OverflowError

    class Items(Fields, array_like=True):
        pass

    msgspec.json.decode(text, type=_Reel[Items, Fields, Items])


def _check_sizes(reel: _Reel[Step, Raw, Raw]) -> None:
    positions = len(reel.states)
    require(
        positions - len(reel.record) in (1, 2) and len(reel.events) == positions > 1,
        "its moves do not fit its positions",
    )
    require(
        max(map(len, reel.states + reel.events)) <= MOST_BYTES,
        f"one of its moves takes more than {MOST_BYTES // 1000} KB",
    )
    require(
        sum(map(len, reel.events)) <= MOST_EVENT_BYTES,
        f"its events take more than {MOST_EVENT_BYTES // 1_000_000} MB",
    )
