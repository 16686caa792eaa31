"""A two-player position as one player knows it, in numbers. Points are in hundreds."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from game.ai.nuked.features import building
from game.ai.nuked.judge import DEAREST, builds_free
from game.core.zones import HIDDEN
from game.rules.nuked.cards import (
    BUNKER,
    CARDS,
    FATES,
    NUKE,
    POINTS,
    ROBOTS,
    SETTLERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    fate_deck,
    worth,
)
from game.rules.nuked.state import State

Outlook = list[float]
Cards = tuple[str, ...]
Numbers = tuple[float, ...]

_NEEDS = (10, 20, 30, 40, 50, 60, 75, 100, 135)
_STOCKS = (10, 20, 30, 40, 50, 60, 80, 120)
_FAR = 200
_SPECIALS = (NUKE, TRUCE, SWARM, BUNKER)
_COUNTED = (*sorted(SUPPLIES), *_SPECIALS, HIDDEN)
_SETTLER_VALUES = sorted({VALUE[card] for card in SETTLERS})
_PACK = [card.value for card in CARDS.values() if card.id in SETTLERS for _ in range(card.base)]
_TELLING_FATES = ("swap-seats-left", "meltdown", "fever", "defector", "homesick")
_GATHERS = {TRUCE: 0.2, NUKE: 0.08}
"""Each round makes a card that is held back this much likelier in a hand than in the deck."""
_SETTLED_ROUND = 8


class Lookout:
    """Describes the positions that could follow one view."""

    def __init__(self, state: State, player: int, unseen: Sequence[str]) -> None:
        self._player = player
        self._rival_hand = state.seats[1 - state.seat_of(player)].hand
        self._unseen, self._round = unseen, state.round
        self._pool = len(state.deck) + self._rival_hand.count(HIDDEN)
        self._dangers = [self.rival_holds(card) for card in _SPECIALS]
        self._counts = [
            *self._dangers,
            *[unseen.count(card) / 4 for card in _SPECIALS],
            min(1, 5 * unseen.count(NUKE) / (self._pool + 1)),
            self._pool / 80,
            min(state.round, 12) / 12,
            self._rival_hand.count(HIDDEN) / 5,
        ]

    def rival_holds(self, card: str) -> float:
        if card in self._rival_hand:
            return 1.0
        copies = self._unseen.count(card)
        if not copies:
            return 0.0
        weight = copies * (1 + _GATHERS.get(card, 0.0) * min(self._round, _SETTLED_ROUND))
        share = weight / (weight + self._pool - copies)
        return 1 - (1 - share) ** self._rival_hand.count(HIDDEN)

    def outlook(self, state: State, draws_fate: bool = False) -> Outlook:
        home = state.seat_of(self._player)
        own, rival, goal = state.seats[home], state.seats[1 - home], state.options.goal
        free, hand = builds_free(state, home), tuple(sorted(own.hand))
        need, stock, assets, ours = _town(tuple(own.settlement), goal, free)
        _, their_stock, their_assets, theirs = _town(
            tuple(rival.settlement), goal, builds_free(state, 1 - home)
        )
        nuke, truce, swarm, _ = self._dangers
        at_risk = assets * nuke * (TRUCE not in hand)
        in_range = their_assets * (NUKE in hand)
        return [
            *_hand(hand), *_plans(hand, stock, need, free), *ours, *theirs, *self._counts,
            *_fates(tuple(state.fate_discards) if state.fate else ()),
            at_risk, assets * (TRUCE in hand), in_range, in_range * (1 - truce),
            swarm * stock / 100, (SWARM in hand) * their_stock / 100,
            # A rival who has just added to a full Storeroom has no SETTLER to spend it on.
            their_stock / 100 if their_stock and rival.settlement[-1] in SUPPLIES else 0,
            home == state.turn, home == 0,
            state.turns_owed[own.player], state.turns_owed[rival.player],
            state.drew_fate[own.player], state.drew_fate[rival.player],
            draws_fate, draws_fate * assets, draws_fate * their_assets,
        ]  # fmt: skip


@lru_cache(maxsize=1 << 12)
def _town(settlement: Cards, goal: int, free: bool) -> tuple[int, int, float, Numbers]:
    """Its need, its stock, what a NUKE would take, and its numbers."""
    supplies = [VALUE[card] for card in settlement if card in SUPPLIES]
    settlers = [VALUE[card] for card in settlement if card in SETTLERS]
    score, stock = sum([POINTS[card] for card in settlement]), sum(supplies)
    need, means = min(goal - score, _FAR), DEAREST if free else stock
    numbers = (
        score / 100, stock / 100, len(supplies) / 3, max(supplies, default=0) / 100,
        max(settlers, default=0) / 100, min(settlers, default=0) / 100,
        worth(settlement, ROBOTS) / 100, BUNKER in settlement, free,
        *[stock >= step for step in _STOCKS], need / 100, *[need <= step for step in _NEEDS],
        sum([need <= value <= means for value in _PACK]) / 10,
    )  # fmt: skip
    return need, stock, (score + stock / 2) / 100, numbers


@lru_cache(maxsize=1 << 12)
def _hand(hand: Cards) -> Numbers:
    settlers = [VALUE[card] for card in hand if card in SETTLERS]
    held = (NUKE in hand, TRUCE in hand, SWARM in hand)
    return (*map(hand.count, _COUNTED), *map(settlers.count, _SETTLER_VALUES), *held)


@lru_cache(maxsize=1 << 10)
def _plans(hand: Cards, stock: int, need: int, free: bool) -> Numbers:
    turns, means = building(hand, stock, need, free)
    return (turns == 1, turns == 2, turns == 3, *means[2:])


@lru_cache(maxsize=1 << 8)
def _fates(gone: Cards) -> Numbers:
    left = Counter(fate_deck(2, warmonger=False))
    left.subtract(gone)
    whole = max(1, left.total())
    omens = Counter(FATES[card].omen for card in left.elements())
    telling = [min(1, 5 * left[card] / whole) for card in _TELLING_FATES]
    return (omens["good"] / whole, omens["bad"] / whole, 1 / whole, *telling)
