"""What a hand can build over its next few turns, in points, if nobody interferes."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.zones import without
from game.games.nuked.rules.cards import BUNKER, SETTLERS, SUPPLIES, VALUE, in_order
from game.games.nuked.rules.payments import Payment, payments, total

BUILDERS = SUPPLIES | SETTLERS | {BUNKER}

_SUPPLY_RATE = 0.42
_AMPLE_SUPPLIES = 90
_SURPLUS_RATE = 0.25
_SPARE_TURN = 8.0
"""What a turn would earn with whatever is drawn meanwhile: a planned play must beat it."""
_DELAY = 0.8
_WIN = 90.0
_UNPLANNED = 0.3
_BUNKER_GAIN = 32.0

Hand = tuple[str, ...]


def stock_worth(supplies: int) -> float:
    """Supplies are half the work of a SETTLER, until there are more than a hand can spend."""
    ample = min(supplies, _AMPLE_SUPPLIES)
    return _SUPPLY_RATE * ample + _SURPLUS_RATE * (supplies - ample)


@lru_cache(maxsize=1 << 15)
def plan_value(hand: Hand, stock: Payment, need: int, free: bool, plays: int) -> float:
    """What the best order of these BUILDERS adds. `free`: the first turn follows a BUNKER."""
    best = _unplanned(hand, need)
    if not plays:
        return best
    for card, left, points in _plays(hand, stock, free):
        gain = points + stock_worth(total(left)) - stock_worth(total(stock)) - _SPARE_TURN
        if points >= need:
            best = max(best, _DELAY * (gain + _WIN))
        else:
            rest = tuple(without(hand, [card]))
            later = plan_value(rest, left, need - points, card == BUNKER, plays - 1)
            best = max(best, _DELAY * (gain + later))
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


def _unplanned(hand: Hand, need: int) -> float:
    """What cards are worth while they wait. Of SETTLERS that would win, the cheapest is best."""
    finishers = [card for card in hand if card in SETTLERS and VALUE[card] >= need]
    value = sum([_gain(card) for card in hand if card not in finishers])
    if finishers:
        value += _WIN - _SUPPLY_RATE * min([VALUE[card] for card in finishers])
    return _UNPLANNED * value


def _gain(card: str) -> float:
    return _BUNKER_GAIN if card == BUNKER else max(0.0, _SUPPLY_RATE * VALUE[card] - _SPARE_TURN)
