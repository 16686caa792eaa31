"""What the gallery knows of each card."""

from game.games.nuked.rules.cards import CARDS, FATES
from game.games.nuked.ui.faces import face


def words(card: str) -> tuple[str, ...]:
    return face(card).words


def ours(card: str) -> str:
    if card in FATES:
        return "Our card"
    return "" if CARDS[card].kind == "special" else "Our name"
