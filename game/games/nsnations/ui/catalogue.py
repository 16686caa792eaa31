"""What the gallery knows of each card."""

from game.games.nsnations.rules.card_text import heading, rule_text
from game.games.nsnations.rules.cards import CARDS

_NAMED_IN_THE_BOOK = ("red-tide", "falkasia", "astrolinium")


def words(card: str) -> tuple[str, ...]:
    found = CARDS[card]
    return found.name, found.kind, found.ability_name, heading(found), rule_text(found)


def ours(card: str) -> str:
    if card == "kraven":
        return "Our attack"
    return "Our numbers" if card in _NAMED_IN_THE_BOOK else "Our card"
