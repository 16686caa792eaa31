"""What the fitted evaluation is told about each seat. Points are in hundreds."""

from functools import cache, lru_cache

from msgspec import Struct

from game.games.nuked.ai.card_values import BUILDERS
from game.games.nuked.ai.estimates import fate_gains
from game.games.nuked.ai.heuristics import DEAREST, builds_free, can_steal
from game.games.nuked.rules.cards import (
    AA,
    BOMBER,
    BUNKER,
    EMP,
    FATES,
    MILITIA,
    MOTHER,
    NUKE,
    POINTS,
    ROBOTS,
    SETTLERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    in_order,
    worth,
)
from game.games.nuked.rules.state import State

Cards = tuple[str, ...]

_STOCK = {card: VALUE[card] * (card in SUPPLIES) for card in VALUE}
_SWAPS = frozenset(it.id for it in FATES.values() if it.effect in ("swap-seats", "rotate-seats"))


class _Outlook(Struct, frozen=True, gc=False):
    """What a seat's own cards say of it."""

    stock: float
    assets: float
    turns: int
    """In how few it could win, or 0 for more than three."""
    nukes: int
    truces: int
    swarms: int
    numbers: list[float]


_NOBODY = _Outlook(0, -1, 0, 0, 0, 0, [])


def table_features(state: State) -> list[list[float]]:
    """By player."""
    seats, teams, scores, gains = state.seats, state.teams, state.team_scores(), fate_gains(state)
    goal, size = state.options.goal, len(seats) // teams
    outlooks = [
        _outlook(
            tuple(seat.hand),
            tuple(seat.settlement),
            goal - scores[seat.player % teams],
            size,
            builds_free(state, number),
        )
        for number, seat in enumerate(seats)
    ]
    fates, crowd = state.fate or state.fate_discards, 1 - 2 / len(seats)
    swaps = 10 * sum(map(fates.count, _SWAPS)) / (len(fates) or 1)
    gone = state.discards.count
    table = crowd, size - 1, swaps, gone(NUKE) / 2, gone(TRUCE) / 2, min(len(state.deck), 80) / 40
    sides = [(seat.player % teams, it) for seat, it in zip(seats, outlooks, strict=True)]
    features: list[list[float]] = [[]] * len(seats)
    for number, (team, own) in enumerate(sides):
        seat, leader, nukes, swarms = seats[number], _NOBODY, 0, 0
        for side, it in sides:
            if side != team:
                nukes += it.nukes
                swarms += it.swarms
                if it.assets > leader.assets:
                    leader = it
        owed, moves_now = state.turns_owed[seat.player], number == state.turn
        bunkered, fate = BUNKER in seat.settlement, gains[number] / 10
        now, soon = own.turns == 1 and not owed, own.turns == 2 and not owed
        nukable, swarmable, exposed = nukes > own.truces, swarms > 0, not (moves_now or bunkered)
        features[seat.player] = [
            *own.numbers, *table, own.numbers[0] * crowd, own.nukes * crowd,
            moves_now, (number - state.turn) % len(seats) / len(seats), owed, bunkered,
            now, now and moves_now, now and not exposed, now and exposed and nukable,
            now and exposed and swarmable, soon, soon and moves_now, soon and nukable,
            nukable, nukable * own.assets, nukable * own.assets * exposed,
            swarmable * own.stock, swarmable * own.stock * exposed,
            fate if fate > 0 else 0.0, fate, state.drew_fate[seat.player],
            leader.assets, leader.stock, leader.truces > 0, leader.turns == 1, leader.turns == 2,
            leader.assets * (own.nukes > 0), leader.assets * (own.nukes > leader.truces),
            swaps * (own.assets - leader.assets),
            *(_warfare(state, number, own.stock) if state.options.warmonger else _PEACETIME),
        ]  # fmt: skip
    return features


@lru_cache(maxsize=1024)
def _outlook(hand: Cards, town: Cards, need: int, team_size: int, free: bool) -> _Outlook:
    stock, count = sum(map(_STOCK.__getitem__, town)), hand.count
    assets = (sum(map(POINTS.__getitem__, town)) + stock / 2) / 100
    builders = tuple(sorted(filter(BUILDERS.__contains__, hand)))
    turns, building = _building(builders, stock, need, free)
    nukes, truces, swarms = count(NUKE), count(TRUCE), count(SWARM)
    numbers = [
        need / 100 / team_size, *_nearness(need), *building,
        turns == 3, nukes > 0, nukes > 1, truces > 0, truces > 1, swarms > 0, swarms > 1,
        (truces > 0) * assets, count(BUNKER), count("supply-10"), count("supply-20"),
        town.count("supply-10") / 2,
    ]  # fmt: skip
    return _Outlook(stock / 100, assets, turns, nukes, truces, swarms, numbers)


@cache
def _nearness(need: int) -> tuple[float, float]:
    return max(0, 1 - need / DEAREST), max(0, 1 - need / 140)


@lru_cache(maxsize=1 << 14)
def _building(hand: Cards, stock: int, need: int, free: bool) -> tuple[int, list[float]]:
    """In how few turns this hand could win (0: more than three), and what it has to build with."""
    settlers, supplies = _values(hand)
    best, second, third, *_ = *settlers, 0, 0, 0
    supply, spare, *_ = *supplies, 0, 0
    bunker = BUNKER in hand
    means = DEAREST if free else stock
    first = next((value for value in settlers if value <= means), 0)
    later = next((value for value in settlers if value <= stock + supply), 0)
    left = stock if free else stock - first
    rest = [value for value in settlers if value <= left]
    if first and first <= left:
        rest.remove(first)
    pair = first + max(rest, default=0)
    other = second if first == best else best
    turns = 0
    if first >= need:
        turns = 1
    elif max(pair, later, best * bunker) >= need:
        turns = 2
    elif need <= best <= stock + supply + spare or (
        first + other >= need and (bunker or other <= left + supply)
    ):
        turns = 3
    points = (
        stock, min(stock, 80), supply, spare, sum(supplies), best, second, third, first, later,
        pair, best * bunker, best * free, min(stock + sum(supplies), sum(settlers)),
    )  # fmt: skip
    return turns, [*[each / 100 for each in points], bunker, free, best >= need, len(settlers) / 2]


@lru_cache(maxsize=4096)
def _values(hand: Cards) -> tuple[list[int], list[int]]:
    """Of its SETTLERS and of its supplies, largest first."""
    ranked = in_order(hand)
    settlers = [VALUE[card] for card in ranked if card in SETTLERS]
    return settlers, [VALUE[card] for card in ranked if card in SUPPLIES]


def _warfare(state: State, number: int, stock: float) -> list[float]:
    seat = state.seats[number]
    hand, settlement = seat.hand, seat.settlement
    bombed = any(state.are_rivals(number, owner) for owner in seat.bombers)
    pulsable = any(
        EMP in it.hand and state.are_rivals(number, at) for at, it in enumerate(state.seats)
    )
    bombing = any(number in other.bombers for other in state.seats)
    return [
        1, bombed, bombed and AA in hand, bombing * stock, BOMBER in hand, AA in hand,
        MOTHER in settlement, can_steal(state, number) / 100, worth(settlement, MILITIA) / 100,
        worth(hand, MILITIA) / 100, pulsable * worth(settlement, ROBOTS) / 100,
    ]  # fmt: skip


_PEACETIME = [0.0] * 11
