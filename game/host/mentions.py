"""Checks, without running a rule, that every move, card and seat named in a replay exists.

Each game's `mentions` module gives its `CARD_IDS`, its own fields that name cards and seats, and,
if it numbers places on the table, their `SLOT_FIELDS` and `SLOTS`.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import Any

from msgspec import Struct

from game.core.errors import IllegalMove, require
from game.core.wording import quoted
from game.rules import module_for, rules_for

CARD_FIELDS = {"card", "cards", "deck", "discards", "hand"}
SEAT_FIELDS = {"player", "seat", "turn", "winners", "witnesses"}
_NO_CARD = ""


def check_mentions(game: str, players: int, whole: Struct, notations: Iterable[str]) -> None:
    own = module_for(game, "game.rules", "mentions")
    card_fields, seat_fields = CARD_FIELDS | own.CARD_FIELDS, SEAT_FIELDS | own.SEAT_FIELDS
    slot_fields = getattr(own, "SLOT_FIELDS", ())
    moves = [_move(game, notation) for notation in sorted(set(notations))]
    for field, value in plain_values([whole, *moves]):
        if isinstance(value, str) and field in card_fields:
            known = value in own.CARD_IDS or value == _NO_CARD
            require(known, f"it names a card that does not exist, {quoted(value)}")
        elif isinstance(value, int) and field in seat_fields:
            require(0 <= value < players, f"it names a seat that does not exist, {quoted(value)}")
        elif isinstance(value, int) and field in slot_fields:
            require(value in own.SLOTS, f"it names a slot that does not exist, {quoted(value)}")


def _move(game: str, notation: str) -> Any:
    try:
        return rules_for(game).parse(notation.lower().split())
    except IllegalMove as problem:
        raise ValueError(f"it holds an impossible move. {problem}") from None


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
