"""Moves chosen at a glance: quick enough for the search to play whole turns by."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from game.core.zones import without
from game.games.nuclear_war.ai.damage import DAMAGE
from game.games.nuclear_war.ai.heuristics import IN_RESERVE, SPARE_COPY, is_lying_low
from game.games.nuclear_war.ai.salvo import next_launch
from game.games.nuclear_war.ai.targeting import best_defence, best_target
from game.games.nuclear_war.rules.cards import (
    ANTI_MISSILES,
    BOMBERS,
    CARDS,
    CARRIERS,
    MEGATONS,
    PROPAGANDA,
    WARHEADS,
    room,
)
from game.games.nuclear_war.rules.legal import legal_moves
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.previews import prospects
from game.games.nuclear_war.rules.state import Aim, Intercept, Replace, Retaliate, Seat, State

_NOISE = 1.0
"""Without some variety, self-play would never show what the second best move leads to."""
_THRIFT = 0.7
_SET_UP = 0.6
"""A carrier's share of the gain from the warheads that will follow it."""
_PROPAGANDA_RATE = 1.2
_ANTI_MISSILE = 7.0
_RESERVE = IN_RESERVE | dict.fromkeys(ANTI_MISSILES, _ANTI_MISSILE / _THRIFT)
_SLOGANS = {
    war: {it.id: it.people * rate * (it.id in PROPAGANDA) for it in CARDS.values()}
    for war, rate in ((False, _PROPAGANDA_RATE), (True, -0.01))
}
"""What any other card gains, in peace and in war."""


def rollout_policy(state: State, rng: Random) -> Move:
    question = state.pending[-1]
    seat, own = question.seat, state.seats[question.seat]
    match question:
        case Aim(card=card):
            rivals = state.targets(seat)
            if len(rivals) == 1:
                return Move("target", target=rivals[0])
            return best_target(state, seat, card, rng)
        case Intercept():
            if ANTI_MISSILES.isdisjoint(own.hand + own.deterrents):
                return PASS
            moves = legal_moves(state, seat)
            return best_defence(state, seat, moves) if len(moves) > 1 else PASS
        case Retaliate():
            return next_launch(state, seat)
        case Replace():
            return PASS
    ratings = ratings_of(own, state.war)
    if not ratings:
        return PASS
    if is_lying_low(state, seat):
        return placing(own, min(ratings, key=lambda it: (it in ANTI_MISSILES, ratings[it] > 0)))
    return placing(own, max(ratings, key=lambda card: ratings[card] + _NOISE * rng.random()))


def placing(own: Seat, card: str) -> Move:
    return Move("place", card, from_deterrent=card not in own.hand)


def ratings_of(own: Seat, war: bool) -> dict[str, float]:
    """What placing each card gains, less what the card might have done later."""
    _, space, bomber, war = queued(tuple(own.face_up), tuple(own.face_down), war)
    return _rated(sorted(own.hand + own.deterrents), space, bomber, war)


@lru_cache(maxsize=4096)
def queued(
    waiting: tuple[str, ...], queue: tuple[str, ...], war: bool
) -> tuple[list[float], int, bool, bool]:
    """What each card of a queue kills; then the space left, if in a bomber, and if there is war."""
    kills, craft = [], waiting
    for prospect in prospects(waiting, queue, war):
        attacks = prospect.outcome == "attack"
        kills.append(DAMAGE[prospect.card] if attacks else 0.0)
        craft, war = prospect.leaves, war or attacks
    return kills, room(craft), not BOMBERS.isdisjoint(craft), war


def _rated(hand: list[str], space: int, bomber: bool, war: bool) -> dict[str, float]:
    warheads = tuple(filter(WARHEADS.__contains__, hand))
    ratings, slogans = {}, _SLOGANS[war]
    for card in dict.fromkeys(hand):
        gain = slogans[card]
        if card in CARRIERS:
            gain = _set_up(card, warheads)
        elif space and card in WARHEADS and MEGATONS[card] <= space:
            gain = _gain(card, warheads, space, bomber)
        ratings[card] = gain - _cost(card, hand.count(card)) if card in _RESERVE else gain
    return ratings


@lru_cache(maxsize=4096)
def _set_up(carrier: str, warheads: tuple[str, ...]) -> float:
    return _SET_UP * _load(warheads, MEGATONS[carrier], carrier in BOMBERS)


@lru_cache(maxsize=4096)
def _gain(warhead: str, warheads: tuple[str, ...], space: int, bomber: bool) -> float:
    left = (space - MEGATONS[warhead]) * bomber
    return DAMAGE[warhead] + _SET_UP * _load(without(warheads, [warhead]), left, bomber)


def _load(warheads: Sequence[str], space: int, bomber: bool) -> float:
    """The gain from those that would go into this much space."""
    gain = 0.0
    for card in sorted(set(warheads), key=MEGATONS.__getitem__, reverse=True):
        copies = min(warheads.count(card), space // MEGATONS[card], space if bomber else 1)
        gain += copies * (DAMAGE[card] - _cost(card, warheads.count(card)))
        space -= copies * (MEGATONS[card] if bomber else space)
    return gain


@cache
def _cost(card: str, copies: int) -> float:
    return _THRIFT * _RESERVE.get(card, 0.0) * SPARE_COPY ** (copies - 1)
