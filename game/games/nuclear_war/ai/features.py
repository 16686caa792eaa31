"""What the fitted evaluation is told about each living seat. People are in tens of millions."""

from functools import lru_cache
from math import log

from game.games.nuclear_war.ai.damage import DAMAGE
from game.games.nuclear_war.ai.rollout_policy import queued
from game.games.nuclear_war.ai.salvo import heaviest
from game.games.nuclear_war.rules.cards import (
    ANTI_MISSILES,
    CARDS,
    CARRIERS,
    MEGATONS,
    PROPAGANDA,
    WARHEADS,
    in_order,
)
from game.games.nuclear_war.rules.state import Seat, State

_PEOPLE = {card.id: card.people / 10 * (card.id in PROPAGANDA) for card in CARDS.values()}
_STOPS = {card.id: len(card.stops) / 4 for card in CARDS.values()}
_WEAPONS = WARHEADS | CARRIERS


def table_features(state: State) -> list[list[float] | None]:
    living = state.survivors()
    salvos = {seat: _salvo(state.seats[seat]) for seat in living}
    plans = {
        seat: queued(tuple(own.face_up), tuple(own.face_down), state.war)
        for seat, own in enumerate(state.seats)
        if own.population
    }
    # The turns of peace that are certain to come, before the first attack that is on its way.
    calm = min([*(plan[0].index(max(plan[0])) for plan in plans.values() if any(plan[0])), 2])
    features: list[list[float] | None] = [None] * state.players
    for wait, seat in enumerate(living):
        own, rivals = state.seats[seat], living[:wait] + living[wait + 1 :]
        people = own.population / 10
        rival = max([state.seats[other].population for other in rivals], default=0) / 10
        answer = max([salvos[other] for other in rivals], default=0.0)
        short, duel = 3 / (2 + min(people, rival)), len(rivals) == 1
        kills, space, bomber, _ = plans[seat]
        first, second, *_ = *kills, 0.0, 0.0
        peace = 0 if state.war else 1
        slogans = [peace * _PEOPLE[card] for card in own.face_down] + [0.0, 0.0]
        held = _held(tuple(sorted(own.hand + own.deterrents)), space, bomber)
        features[seat] = [
            people / 5, rival / 5, log(people + 0.3), log(rival + 0.3),
            (people - rival) * short / 3, short, duel, len(rivals) / 3,
            duel * (people - rival) / 5, wait == 0, own.turns_owed,
            salvos[seat] / 2, answer / 2, min(answer / people, 1.5),
            min(salvos[seat] / (rival + 0.1), 1.5),
            first / 10, second / 10, (first + second) * short / 10,
            peace, peace * calm / 2, slogans[0] * (calm > 0 or wait == 0), slogans[1] * (calm > 1),
            sum(slogans), peace * held[0], peace * held[0] * (calm > 1),
            peace * held[1] * (calm > 1), held[0] * (not duel), *held[2:],
        ]  # fmt: skip
    return features


def _salvo(seat: Seat) -> float:
    return _arsenal(tuple(sorted([c for c in seat.cards + seat.face_up[:1] if c in _WEAPONS])))


@lru_cache(maxsize=1 << 14)
def _arsenal(cards: tuple[str, ...], space: int = 0, bomber: bool = False) -> float:
    """The most that these cards can kill, with a carrier that has this much space left."""
    crafts = [(MEGATONS[card], card) for card in cards if card in CARRIERS]
    crafts += [(space, "b-70" if bomber else "saturn")] * (space > 0)
    warheads = in_order(card for card in cards if card in WARHEADS)
    return heaviest(tuple(sorted(crafts)), tuple(reversed(warheads)))[0] / 10


@lru_cache(maxsize=1 << 13)
def _held(hand: tuple[str, ...], space: int, bomber: bool) -> tuple[float, ...]:
    """Of a hand behind a carrier. Its propaganda comes first: all of it, then the best card."""
    slogans = [_PEOPLE[card] for card in hand]
    weapons = tuple([card for card in hand if card in _WEAPONS])
    fitting = [DAMAGE[card] for card in weapons if card in WARHEADS and MEGATONS[card] <= space]
    count = hand.count
    return (
        sum(slogans) / 2, max(slogans, default=0.0),
        _arsenal(weapons, space, bomber) / 2, max(fitting, default=0.0) / 10,
        space > 0, min(space, 50) / 50, bomber * space / 50, space > 50,
        sum([card in ANTI_MISSILES for card in hand]), sum([_STOPS[card] for card in hand]),
        count("warhead-10") / 2, min(count("warhead-10"), 2), count("warhead-20"),
        count("warhead-20") > 0, count("warhead-50"), count("warhead-100"),
        count("polaris"), count("polaris") > 0, count("atlas"), count("atlas") > 0,
        count("b-70"), count("b-70") > 0, count("saturn"),
    )  # fmt: skip
