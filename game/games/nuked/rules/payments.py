"""The ways to pay a price when no change is given."""

from collections.abc import Iterator
from functools import lru_cache

from game.games.nuked.rules.cards import VALUE, in_order

Payment = tuple[str, ...]


def purse(settlement: list[str], currency: frozenset[str]) -> Payment:
    money = []
    for card in settlement:
        if card in currency:
            money.append(card)
    return in_order(money) if len(money) > 1 else tuple(money)


def total(payment: Payment) -> int:
    return sum([VALUE[card] for card in payment])


@lru_cache(maxsize=8192)
def payments(cards: Payment, price: int) -> tuple[Payment, ...]:
    """Every payment from a purse that holds no needless card, the least wasteful first.

    Among equals the one of fewest cards leads, since small change wastes less later.
    """
    return tuple(sorted(_covering(cards, price), key=lambda paid: (total(paid), len(paid))))


def _covering(cards: Payment, owed: int) -> Iterator[Payment]:
    # Dearest first, so the card that covers the price is the smallest, and none is needless.
    for index, card in enumerate(cards):
        if index and card == cards[index - 1]:
            continue
        if VALUE[card] >= owed:
            yield (card,)
        else:
            for rest in _covering(cards[index + 1 :], owed - VALUE[card]):
                yield (card, *rest)
