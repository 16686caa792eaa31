"""Checks, without running a rule, that every card and seat named in a replay exists.

Each game's `mentions` module gives its `CARD_IDS`, and its own fields that name cards and seats.
"""

from collections.abc import Iterator
from itertools import chain
from operator import attrgetter
from typing import Any

from msgspec import Struct

from game.core.errors import require
from game.core.wording import quoted
from game.rules import module_for

CARD_FIELDS = {"card", "cards", "deck", "discards", "hand"}
SEAT_FIELDS = {"player", "seat", "turn", "winners", "witnesses"}
_NO_CARD = ""


def check_mentions(game: str, players: int, whole: Struct) -> None:
    own = module_for(game, "game.rules", "mentions")
    card_fields, seat_fields = CARD_FIELDS | own.CARD_FIELDS, SEAT_FIELDS | own.SEAT_FIELDS
    for field, value in plain_values([whole]):
        if isinstance(value, str) and field in card_fields:
            known = value in own.CARD_IDS or value == _NO_CARD
            require(known, f"it names a card that does not exist, {quoted(value)}")
        elif isinstance(value, int) and field in seat_fields:
            require(0 <= value < players, f"it names a seat that does not exist, {quoted(value)}")


def plain_values(values: list[Any], field: str = "") -> Iterator[tuple[str, Any]]:
    """Each distinct word or number within, with its field's name. It goes a column at a time."""
    kinds = set(map(type, values))
    for kind in kinds:
        alike: list[Any] = values if len(kinds) == 1 else [it for it in values if type(it) is kind]
        if issubclass(kind, Struct):
            for name in kind.__struct_fields__:
                yield from plain_values(list(map(attrgetter(name), alike)), name)
        elif kind is dict:
            yield from plain_values([*chain(*alike), *chain(*map(dict.values, alike))], field)
        elif kind in (list, tuple):
            yield from plain_values(list(chain.from_iterable(alike)), field)
        else:
            yield from ((field, value) for value in set(alike))
