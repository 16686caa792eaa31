"""Reading a game's card list, and checking card ids that came from outside."""

import tomllib
from collections.abc import Collection, Iterable
from importlib.resources import files
from typing import TypeVar

import msgspec

from game.core.wording import quoted, suggestion

T = TypeVar("T")


def read_cards(package: str, shape: type[T]) -> T:
    """The `cards.toml` of the game that owns this rules package, checked against `shape`."""
    text = files(package.removesuffix(".rules")).joinpath("cards.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), shape)


def check_cards(cards: Iterable[str], allowed: Collection[str], where: str) -> None:
    for card in cards:
        if card not in allowed:
            raise ValueError(
                f"{quoted(card)} is not a card that can be in {where}.{suggestion(card, allowed)}"
            )
