"""What the gallery knows of each card."""

from game.rules.nuked.cards import CARDS, FATES
from game.ui.tables.nuked.faces import face


def words(card: str) -> tuple[str, ...]:
    return face(card).words


def ours(card: str) -> str:
    if card in FATES:
        return "Our card"
    return "" if CARDS[card].kind == "special" else "Our name"
