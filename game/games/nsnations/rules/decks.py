"""What makes a deck legal, and the starter decks."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from game.core.cards import read_cards
from game.core.wording import counted, quoted, suggestion
from game.games.nsnations.rules.cards import CARDS, NATIONS

DECK_SIZE = 30
MOST_COPIES = 4


class Starter(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    description: str
    counts: dict[str, int]

    @property
    def cards(self) -> list[str]:
        return [card for card in sorted(self.counts) for _ in range(self.counts[card])]


class _StarterList(Struct):
    starter: list[Starter]


STARTERS = {deck.id: deck for deck in read_cards(__package__, _StarterList).starter}


def deck_problems(cards: Sequence[str]) -> list[str]:
    """Every reason why these card ids are not a legal deck, each a sentence."""
    problems = []
    if gap := len(cards) - DECK_SIZE:
        cure = f"take out {gap}" if gap > 0 else f"add {-gap}"
        size = counted(len(cards), "card")
        problems.append(f"A deck has exactly {DECK_SIZE} cards, and this has {size}: {cure}.")
    for card, count in Counter(cards).items():
        if card not in CARDS:
            problems.append(f"There is no card {quoted(card)}.{suggestion(card, CARDS)}")
        elif count > MOST_COPIES:
            name = CARDS[card].name
            problems.append(f"At most {MOST_COPIES} copies of {name} are allowed, not {count}.")
    if NATIONS.isdisjoint(cards):
        problems.append("A deck needs at least one nation.")
    return problems
