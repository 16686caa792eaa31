"""Which cards the collection shows, and in what order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from game.games.nsnations.rules.card_text import heading, rule_text
from game.games.nsnations.rules.cards import CARDS, NATIONS, AbilityKind, Card
from game.games.nsnations.storage.decks import Deck

ABILITIES = {
    "": "Any ability",
    **{kind: kind.replace("-", " ").capitalize() for kind in get_args(AbilityKind)},
    "none": "No ability",
}
ORDERS: dict[str, Callable[[Card], str | int]] = {
    "Kind": lambda card: 0,
    "Name": lambda card: card.name.removeprefix("The "),
    "Attack": lambda card: -max((attack.damage for attack in card.attacks), default=0),
    "Defense": lambda card: -card.defense,
}
_WORDS = {
    card.id: " ".join(
        (card.id, card.name, card.kind, card.ability_name, heading(card), rule_text(card))
    ).casefold()
    for card in CARDS.values()
}


@dataclass
class Search:
    words: str = ""
    kind: str = ""
    ability: str = ""
    in_deck: bool = False
    order: str = "Kind"

    def cards(self, deck: Deck) -> list[str]:
        found = (card for card in CARDS.values() if self._finds(card, deck))
        return [card.id for card in sorted(found, key=ORDERS[self.order])]

    def _finds(self, card: Card, deck: Deck) -> bool:
        ability = card.ability or ("none" if card.id in NATIONS else "")
        return (
            self.kind in ("", card.kind)
            and self.ability in ("", ability)
            and (card.id in deck.counts or not self.in_deck)
            and all(word in _WORDS[card.id] for word in self.words.casefold().split())
        )
