"""What nations, cards and Influence are worth, in one currency."""

from functools import lru_cache

from game.games.nsnations.rules.cards import CARDS, LAST_EARLY_ROUND, NATIONS, Card, Effect, Stat
from game.games.nsnations.rules.state import Piece, State

VICTORY = 1000.0
_BODY = 1.0
"""Even a harmless nation draws fire from its friends."""
_FRAILTY = 0.5
"""Below 1, so that the last points of Defense count most and fire is concentrated."""
_BONUS_RATES: dict[Stat, float] = {"attack": 1.6, "defense": 0.6, "shield": 1.2}
_STANDING_RATES = {"soften": 1.5, "cheer": 1.0, "guard": 0.3, "damage": 0.3, "influence": 0.1}
_CROWD = 2.5


def _reach(effect: Effect) -> float:
    """How many times over an effect usually counts."""
    return _CROWD if effect.per or effect.to in ("yours", "rivals") else 1


def _rating(card: Card) -> float:
    """The damage that a nation is good for each turn, its help to its friends included."""
    rates = [
        (attack.damage + attack.splash - attack.recoil / 2 - attack.cost / 4)
        for attack in card.attacks
    ]
    rating = (rates[0] + max(rates)) / 2
    if card.bonus and card.bonus.to != "self":
        rating += card.bonus.amount * _BONUS_RATES[card.bonus.stat]
    if card.ability in ("conditional", "once-per-turn") and card.trigger != "attacked":
        for effect in card.effects:
            rate = 0.8 if effect.do == "boost" else _STANDING_RATES.get(effect.do, 0)
            rating += rate * max(1, effect.amount) * _reach(effect)
    return rating


def _par(effect: Effect) -> float:
    size = {"damage": effect.amount, "boost": effect.amount, "stall": 2, "demolish": 2, "shred": 3}
    return size.get(effect.do, 0) * _reach(effect)


RATING = {card: _rating(CARDS[card]) for card in NATIONS}
PAR = {card.id: sum(map(_par, card.effects)) for card in CARDS.values()}
"""What a card that works only once can be expected to gain if it waits for its moment."""


@lru_cache(maxsize=4096)
def worth(power: float, left: int) -> float:
    return (power + _BODY) * float(left**_FRAILTY) if left > 0 else 0.0


def resting_worth(piece: Piece) -> float:
    return worth(RATING[piece.card], CARDS[piece.card].defense - piece.damage)


def upkeep(state: State, seat: int, action: str) -> int:
    """How much of this action the seat's locations do each turn."""
    total = 0
    for card in state.seats[seat].locations:
        for effect in CARDS[card].effects:
            total += effect.amount * (effect.do == action)
    return total


def rounds_to_count(state: State) -> float:
    """About how long it is until both decks are empty."""
    cards = max(len(state.seats[0].deck), len(state.seats[1].deck))
    early = min(cards, max(0, LAST_EARLY_ROUND - state.round))
    return early + (cards - early) / (1 + upkeep(state, 0, "shred") + upkeep(state, 1, "shred"))


def influence_rate(state: State) -> float:
    """The worth of one point of Influence, which grows as the count draws near."""
    return 0.02 + 2 / (1 + rounds_to_count(state))
