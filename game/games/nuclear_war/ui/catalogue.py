"""What the gallery knows of each card."""

from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA, SECRETS
from game.games.nuclear_war.ui.faces import face


def words(card: str) -> tuple[str, ...]:
    return (CARDS[card].name, *face(card).words)


def ours(card: str) -> str:
    if card in SECRETS:
        return "Our name and rule"
    return "Our name" if card in PROPAGANDA else ""
