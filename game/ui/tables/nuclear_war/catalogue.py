"""What the gallery knows of each card."""

from game.rules.nuclear_war.cards import CARDS, PROPAGANDA, SECRETS
from game.ui.tables.nuclear_war.faces import face


def words(card: str) -> tuple[str, ...]:
    return (CARDS[card].name, *face(card).words)


def ours(card: str) -> str:
    if card in SECRETS:
        return "Our name and rule"
    return "Our name" if card in PROPAGANDA else ""
