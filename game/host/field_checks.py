"""Checks the values in a save or a replay against their annotations, without running a rule."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain
from operator import attrgetter
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from game.core.errors import IllegalMove, require
from game.core.fields import AtMost, Names, SeatNumber
from game.core.rules import Rules
from game.core.wording import quoted
from game.storage.saves import Step

MOST_AMOUNT = 10_000
MOST_ITEMS = 500
MOST_BYTES = 100_000
MOST_LETTERS = 1_000
_NO_CARD = ""

Mark = Names | AtMost | None


class ValueCheck:
    """Each method raises a `ValueError` with the cause."""

    def __init__(self, rules: Rules[Any, Any], players: int) -> None:
        self._rules = rules
        self._existing: dict[str, Collection[Any]] = {"seat": range(players)}
        if rules.cards:
            self._existing["card"] = {*rules.cards, _NO_CARD}

    def values(self, values: list[Any], hint: Any = Any) -> None:
        for field, mark, column in columns(values, hint):
            for value in set(column):
                self._check(field, mark, value)

    def record(self, record: Sequence[Step]) -> None:
        self.values([step.player for step in record], SeatNumber)
        notations = sorted({step.move for step in record})
        self.values(notations)
        try:
            self.values([self._rules.parse(notation.lower().split()) for notation in notations])
        except IllegalMove as problem:
            raise ValueError(f"it holds an impossible move. {problem}") from None

    def _check(self, field: str, mark: Mark, value: object) -> None:
        if isinstance(mark, Names) and (among := mark.among or self._existing.get(mark.thing)):
            if value not in among:
                raise ValueError(f"it names a {mark.thing} that does not exist, {quoted(value)}")
        elif isinstance(value, str):
            require(len(value) <= MOST_LETTERS, f"it holds a text of {len(value):,} letters")
        elif isinstance(value, int):
            most = mark.size if isinstance(mark, AtMost) else MOST_AMOUNT
            if most is not None and abs(value) > most:
                raise ValueError(f"it holds an impossible number ({field}: {quoted(value)})")


def check_size(value: object, what: str) -> None:
    size = len(msgspec.json.encode(value))
    require(size <= MOST_BYTES, f"{what} more than {MOST_BYTES // 1000} KB")


def columns(
    values: list[Any], hint: Any = Any, field: str = ""
) -> Iterator[tuple[str, Mark, list[Any]]]:
    """All the words or numbers of each field within, with the field's name and its annotation."""
    kinds = set(map(type, values))
    for kind in kinds:
        alike: list[Any] = values if len(kinds) == 1 else [it for it in values if type(it) is kind]
        parts = _parts(hint, kind)
        if issubclass(kind, Struct):
            for name, own_hint in _hints(kind).items():
                yield from columns(list(map(attrgetter(name), alike)), own_hint, name)
        elif kind in (dict, list, tuple):
            longest, most = max(map(len, alike)), MOST_ITEMS
            if get_origin(hint) is Annotated:
                parts, most = get_args(hint.__origin__), hint.__metadata__[0].size
            require(longest <= most, f"it holds a list of {longest:,} items")
            if kind is dict:
                inner = [chain.from_iterable(alike), chain.from_iterable(map(dict.values, alike))]
            elif len(parts) > 1 and ... not in parts:
                inner = list(map(chain, zip(*alike, strict=True)))
            else:
                inner = [chain.from_iterable(alike)]
            for items, part in zip(inner, parts or (Any, Any), strict=False):
                yield from columns(list(items), part, field)
        else:
            yield field, next((it for it in parts if isinstance(it, Names | AtMost)), None), alike


@cache
def _hints(kind: type[Struct]) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in kind.__struct_fields__}


def _parts(hint: Any, kind: type) -> tuple[Any, ...]:
    """What is in the brackets of the hint, or of that member of a union which is of this kind."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return next(filter(None, (_parts(member, kind) for member in parts)), ())
    return parts if origin is kind or (origin is Annotated and parts[0] is kind) else ()
