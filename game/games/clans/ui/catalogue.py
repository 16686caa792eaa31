"""What the gallery knows of each card."""

from game.games.clans.rules.cards import CARDS
from game.games.clans.ui.faces import face

_IN_THE_BOOK = ("tide-1", "tide-2", "tide-3")


def words(card: str) -> tuple[str, ...]:
    return (CARDS[card].kind, *face(card).words)


def ours(card: str) -> str:
    return "" if card in _IN_THE_BOOK else "Our card"
