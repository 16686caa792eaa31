"""A deck as a list that people, and the reader beside this module, can read."""

from typing import get_args

from game.games.nsnations.rules.cards import CARDS, Kind
from game.games.nsnations.storage.decks import Deck

_UNKNOWN = "unknown"


def by_kind(deck: Deck) -> dict[str, dict[str, int]]:
    """The deck's counts under each kind that it holds, in the order of the card list."""
    kinds: dict[str, dict[str, int]] = {kind: {} for kind in get_args(Kind)}
    for card in CARDS.values():
        if card.id in deck.counts:
            kinds[card.kind][card.id] = deck.counts[card.id]
    kinds[_UNKNOWN] = {card: count for card, count in deck.counts.items() if card not in CARDS}
    return {kind: counts for kind, counts in kinds.items() if counts}


def write_list(deck: Deck) -> str:
    lines = [f"Deck name: {deck.name}"]
    for kind, counts in by_kind(deck).items():
        lines += ["", f"{kind.capitalize()} ({sum(counts.values())})"]
        lines += [
            f"{n} {CARDS[card].name if card in CARDS else card}" for card, n in counts.items()
        ]
    return "\n".join(lines) + "\n"
