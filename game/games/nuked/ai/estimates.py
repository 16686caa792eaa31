"""How a seat stands, and what FATE may do to it, at a glance and in points."""

from functools import lru_cache
from itertools import repeat

from game.core.zones import clockwise
from game.games.nuked.ai.card_values import stock_worth
from game.games.nuked.rules.cards import (
    BUNKER,
    MILITIA,
    POINTS,
    ROBOTS,
    SETTLERS,
    SUPPLIES,
    VALUE,
    worth,
)
from game.games.nuked.rules.state import State

Town = tuple[str, ...]

_TURN = 16.0
_SUPPLY = 0.42
_LONG_SHOT = 0.02
"""Each point behind makes a gamble this much more attractive."""
_GIFTS = {
    "airdrop": 12.0, "salvage": 21.0, "stragglers": 21.0, "volunteers": 33.0, "storm-cellar": 20.0,
    "swap-hands": 3.0, "dust-storm": -_TURN,
}  # fmt: skip


def need_of(state: State, seat: int) -> int:
    """The points by which this seat's team is short of the goal."""
    own = state.seats[seat]
    return state.options.goal - (state.team_score(own.player) if state.options.teams else own.score)


def harm_value(state: State) -> float:
    """What a point taken from a rival is worth. Hurting one of many helps the others too."""
    return 1.0 if state.options.teams else float((state.players - 1) ** -0.7)


def fate_gains(state: State) -> list[float]:
    """For each seat, the average gain from the FATE cards that are left, which anyone can count."""
    towns = tuple([tuple(seat.settlement) for seat in state.seats])
    deck = tuple(sorted(state.fate or state.fate_discards))
    return _fate_gains(towns, deck, 1 + harm_value(state))


@lru_cache(maxsize=256)
def _fate_gains(towns: tuple[Town, ...], deck: tuple[str, ...], both_ways: float) -> list[float]:
    """The worlds of one search differ in their hands, and seldom in their settlements."""
    assets = [
        sum([POINTS[it] for it in town]) + stock_worth(worth(town, SUPPLIES)) for town in towns
    ]
    settlers = [[VALUE[card] for card in town if card in SETTLERS] for town in towns]
    best_supply = [max([VALUE[it] for it in town if it in SUPPLIES], default=0) for town in towns]
    averages = []
    for own, town in enumerate(towns):
        gains = _GIFTS | {
            "rats": -(_SUPPLY * best_supply[own] or _TURN),
            "fever": -max(settlers[own], default=_TURN),
            "homesick": -(min(settlers[own], default=0) * both_ways or _TURN),
            "short-circuit": -(worth(town, ROBOTS) or _TURN),
            "desertion": -(worth(town, MILITIA) or _TURN),
            "meltdown": -(assets[own] or _TURN),
        }
        behind = 0.0
        if others := [it for it in clockwise(own, len(towns)) if BUNKER not in towns[it]]:
            left, right, leader = others[0], others[-1], max(others, key=assets.__getitem__)
            behind = assets[leader] - assets[own]
            gains["defector"] = min(settlers[leader], default=0) * both_ways
            gains["raiders"] = _SUPPLY * best_supply[right] * both_ways
            gains["swap-seats-left"] = (assets[left] - assets[own]) * both_ways
            gains["musical-chairs"] = gains["swap-seats-left"]
            gains["swap-seats-right"] = (assets[right] - assets[own]) * both_ways
        mean = sum(map(gains.get, deck, repeat(0.0))) / (len(deck) or 1)
        averages.append(mean + _LONG_SHOT * behind)
    return averages
