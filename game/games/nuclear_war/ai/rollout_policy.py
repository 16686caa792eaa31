"""Moves chosen at a glance: quick enough for the search to play whole turns by."""

from collections.abc import Sequence
from functools import lru_cache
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
    return _rated(tuple(sorted(own.hand + own.deterrents)), space, bomber, war)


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


@lru_cache(maxsize=1 << 14)
def _rated(hand: tuple[str, ...], space: int, bomber: bool, war: bool) -> dict[str, float]:
    ratings = {}
    for card in dict.fromkeys(hand):
        gain = 0.0
        if card in WARHEADS and MEGATONS[card] <= space:
            left = (space - MEGATONS[card]) * bomber
            gain = DAMAGE[card] + _SET_UP * _load(without(hand, [card]), left, bomber)
        elif card in CARRIERS:
            gain = _SET_UP * _load(hand, MEGATONS[card], card in BOMBERS)
        elif card in PROPAGANDA:
            gain = CARDS[card].people * (-0.01 if war else _PROPAGANDA_RATE)
        ratings[card] = gain - _cost(hand, card)
    return ratings


def _load(hand: Sequence[str], space: int, bomber: bool) -> float:
    """The gain from the warheads that would go into this much space."""
    gain = 0.0
    for card in sorted(WARHEADS.intersection(hand), key=MEGATONS.__getitem__, reverse=True):
        copies = min(hand.count(card), space // MEGATONS[card], space if bomber else 1)
        gain += copies * (DAMAGE[card] - _cost(hand, card))
        space -= copies * (MEGATONS[card] if bomber else space)
    return gain


def _cost(hand: Sequence[str], card: str) -> float:
    return _THRIFT * _RESERVE.get(card, 0.0) * SPARE_COPY ** (hand.count(card) - 1)
