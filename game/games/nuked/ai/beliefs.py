"""Guessing at hidden cards, by counting those that have not been seen."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from game.core.zones import HIDDEN
from game.games.nuked.rules.cards import BACKUP, CARDS, NUKE, SUPPLIES, TRUCE

# Cards that people hold on to gather in hands, and those that they play at once do not.
_KEPT = {TRUCE: 2.5, BACKUP: 2.5, NUKE: 2.0} | dict.fromkeys(SUPPLIES, 0.6)


class Beliefs:
    def __init__(self, unseen: Iterable[str]) -> None:
        self.unseen = Counter(card for card in unseen if card in CARDS)
        self._drawn = _shares({card: float(count) for card, count in self.unseen.items()})
        self._held = _shares({card: n * _KEPT.get(card, 1.0) for card, n in self.unseen.items()})

    def holds(self, hand: Sequence[str], wanted: Collection[str], fresh: bool = False) -> float:
        """The chance of a wanted card in this hand. `fresh`: its hidden cards were just drawn."""
        for card in wanted:
            if card in hand:
                return 1.0
        shares = self._drawn if fresh else self._held
        share = sum([shares.get(card, 0.0) for card in wanted])
        return 1 - max(0.0, 1 - share) ** hand.count(HIDDEN)


def _shares(weights: dict[str, float]) -> dict[str, float]:
    whole = sum(weights.values())
    return {card: weight / whole for card, weight in weights.items()}
