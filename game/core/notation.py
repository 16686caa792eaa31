"""Reading a move from its notation."""

from collections.abc import Collection

from game.core.errors import IllegalMove
from game.core.wording import quoted, suggestion


def card_named(word: str, cards: Collection[str]) -> str:
    if word not in cards:
        raise IllegalMove(f"There is no card {quoted(word)}.{suggestion(word, cards)}")
    return word


def number_named(word: str, what: str = "seat") -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 6):
        raise IllegalMove(f"A {what} is named by its number, not {quoted(word)}.")
    return int(word)


def not_a_move(words: list[str], example: str) -> IllegalMove:
    return IllegalMove(f"{quoted(' '.join(words))} is not a move. One looks like {example!r}.")
