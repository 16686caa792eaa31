"""What a hand can build over its next few turns, in points, if nobody interferes."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.zones import without
from game.rules.nuked.cards import BUNKER, SETTLERS, SUPPLIES, VALUE, in_order
from game.rules.nuked.payments import Payment, payments, total

BUILDERS = SUPPLIES | SETTLERS | {BUNKER}

_SUPPLY_RATE = 0.5
_AMPLE_SUPPLIES = 80
_SURPLUS_RATE = 0.2
_SPARE_TURN = 8.0
"""What a turn would earn with whatever is drawn meanwhile: a planned play must beat it."""
_DELAY = 0.8
_WIN = 60.0
_UNPLANNED = 0.4
_BUNKER_GAIN = 18.0

Hand = tuple[str, ...]


def stock_worth(supplies: int) -> float:
    """Supplies are half the work of a SETTLER, until there are more than a hand can spend."""
    ample = min(supplies, _AMPLE_SUPPLIES)
    return _SUPPLY_RATE * ample + _SURPLUS_RATE * (supplies - ample)


@lru_cache(maxsize=1 << 15)
def promise(hand: Hand, stock: Payment, need: int, free: bool, plays: int) -> float:
    """What the best order of these BUILDERS adds. `free`: the first turn follows a BUNKER."""
    best = sum([_leftover(card) for card in hand])
    if not plays:
        return best + (max([VALUE[c] for c in hand if c in SETTLERS], default=0) / 2 if free else 0)
    for card, left, points in _plays(hand, stock, free):
        gain = points + stock_worth(total(left)) - stock_worth(total(stock)) - _SPARE_TURN
        if points >= need:
            best = max(best, gain + _WIN)
        else:
            rest = tuple(without(hand, [card]))
            later = promise(rest, left, need - points, card == BUNKER, plays - 1)
            best = max(best, gain + _DELAY * later)
    return best


def _plays(hand: Hand, stock: Payment, free: bool) -> Iterator[tuple[str, Payment, int]]:
    """Each card that can be played, the supplies left after it, and the points that it scores."""
    for card in dict.fromkeys(hand):
        if card in SUPPLIES:
            yield card, in_order((*stock, card)), 0
        elif card == BUNKER or free:
            yield card, stock, VALUE[card]
        elif ways := payments(stock, VALUE[card]):
            yield card, tuple(without(stock, ways[0])), VALUE[card]


def _leftover(card: str) -> float:
    gain = _BUNKER_GAIN if card == BUNKER else _SUPPLY_RATE * VALUE[card] - _SPARE_TURN
    return _UNPLANNED * max(0.0, gain)
