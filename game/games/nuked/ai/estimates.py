"""How a seat stands, and what FATE may do to it, at a glance and in points."""

from game.games.nuked.ai.card_values import stock_worth
from game.games.nuked.rules.cards import MILITIA, ROBOTS, SETTLERS, SUPPLIES, VALUE, worth
from game.games.nuked.rules.state import Seat, State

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


def fate_gain(state: State, number: int) -> float:
    """The average gain from the FATE cards that are left, which anyone can count."""
    own, deck = state.seats[number], state.fate or state.fate_discards
    settlers, supplies = _values(own, SETTLERS), _values(own, SUPPLIES)
    assets, both_ways = _assets(own), 1 + harm_value(state)
    gains = _GIFTS | {
        "rats": -(_SUPPLY * max(supplies, default=0) or _TURN),
        "fever": -max(settlers, default=_TURN),
        "homesick": -(min(settlers, default=0) * both_ways or _TURN),
        "short-circuit": -(worth(own.settlement, ROBOTS) or _TURN),
        "desertion": -(worth(own.settlement, MILITIA) or _TURN),
        "meltdown": -(assets or _TURN),
    }
    behind = 0.0
    if others := [state.seats[other] for other in state.unbunkered_others(number)]:
        left, right = _assets(others[0]), _assets(others[-1])
        leader = others[0] if len(others) == 1 else max(others, key=_assets)
        behind = _assets(leader) - assets
        gains["defector"] = min(_values(leader, SETTLERS), default=0) * both_ways
        gains["raiders"] = _SUPPLY * max(_values(others[-1], SUPPLIES), default=0) * both_ways
        gains["swap-seats-left"] = gains["musical-chairs"] = (left - assets) * both_ways
        gains["swap-seats-right"] = (right - assets) * both_ways
    return sum([gains.get(card, 0.0) for card in deck]) / (len(deck) or 1) + _LONG_SHOT * behind


def _values(seat: Seat, kind: frozenset[str]) -> list[int]:
    return [VALUE[card] for card in seat.settlement if card in kind]


def _assets(seat: Seat) -> float:
    return seat.score + stock_worth(worth(seat.settlement, SUPPLIES))
