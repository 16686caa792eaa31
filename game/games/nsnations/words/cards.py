"""How cards and their numbers are written."""

from collections.abc import Iterable

from game.core.wording import listed
from game.games.nsnations.rules.cards import CARDS, RESISTS, Card


def short_name(card: str) -> str:
    return CARDS[card].name.removeprefix("The ").replace("Corporation", "Corp")


def short_names(cards: Iterable[str]) -> str:
    return listed(map(short_name, cards))


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def resistance_note(card: Card) -> str:
    return f"{card.kind.capitalize()} · takes {card.resistance} less from {RESISTS[card.kind]}"
