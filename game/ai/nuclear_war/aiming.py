"""Whom to aim at, and which attacks are worth an anti-missile."""

from collections.abc import Sequence
from random import Random

from game.ai.nuclear_war.odds import DAMAGE, chance_to_empty, expected_kills
from game.core.zones import HIDDEN
from game.rules.nuclear_war.cards import BOMBERS, CARDS, PROPAGANDA, WARHEADS, Card, room
from game.rules.nuclear_war.moves import PASS, Move
from game.rules.nuclear_war.state import State

_WHIM = 0.15
"""Rivals who look alike share the attacks, so that no seat is everybody's target."""
_GRUDGE = 0.4
_ONE_RIVAL_FEWER = 8.0
_SALVO_PER_CARD = 1.6
_BOMBER_PER_MEGATON = 0.15
_SAVED_FOR = {1: 0.0, 2: 4.0, 3: 7.0, 4: 9.0}
"""The harm that an anti-missile waits for, by how many carriers it stops."""
_NO_TIME_TO_SAVE = 25


def threat(state: State, seat: int, rival: int) -> float:
    """How much it matters to hurt this rival: most for the strongest, more for an old enemy."""
    strongest = max(state.seats[other].population for other in state.targets(seat))
    lost_to = state.seats[seat].lost_to
    grudge = lost_to[rival] / (sum(lost_to) + 10)
    return state.seats[rival].population / strongest + _GRUDGE * grudge


def is_shielded(state: State, seat: int, carrier: str) -> bool:
    known = state.seats[seat].deterrents + state.seats[seat].hand
    return any(carrier in CARDS[card].stops for card in known if card != HIDDEN)


def best_target(state: State, seat: int, card: str, rng: Random) -> Move:
    def appeal(rival: int) -> float:
        weight = threat(state, seat, rival) * rng.uniform(1 - _WHIM, 1 + _WHIM)
        if card in WARHEADS:
            return _attack(state, seat, rival, card, weight)
        return _influence(state, seat, rival, CARDS[card], weight)

    return Move("target", target=max(state.targets(seat), key=appeal))


def _attack(state: State, seat: int, rival: int, warhead: str, weight: float) -> float:
    other = state.seats[rival]
    if is_shielded(state, rival, state.seats[seat].face_up[0]):
        return 0.1 * weight
    fatal = 0 if other.sheltered else chance_to_empty(warhead, other.population)
    return weight * expected_kills(warhead, other.exposed) + fatal * _finishing(state, seat, rival)


def _influence(state: State, seat: int, rival: int, card: Card, weight: float) -> float:
    other = state.seats[rival]
    if card.effect == "give":
        return -weight
    if card.effect == "delay":
        return weight + 0.3 * bool(room(other.face_up))
    people = min(card.people, other.exposed)
    value = people * (weight + (card.effect == "steal"))
    if people < other.population:
        return value
    return value + (_ONE_RIVAL_FEWER if card.id in PROPAGANDA else _finishing(state, seat, rival))


def _finishing(state: State, seat: int, rival: int) -> float:
    """Emptying a rival draws their last salvo, which only the strong can afford."""
    if state.round <= 1:
        return -_ONE_RIVAL_FEWER
    salvo = sum(
        _SALVO_PER_CARD if card == HIDDEN else DAMAGE.get(card, _SALVO_PER_CARD) / 2
        for card in state.seats[rival].cards
    )
    return _ONE_RIVAL_FEWER * (1 - 2 * salvo / state.seats[seat].population)


def best_defence(state: State, seat: int, moves: Sequence[Move]) -> Move:
    attack = state.attacks[0]
    weakest = min((move for move in moves if move != PASS), key=lambda m: len(CARDS[m.card].stops))
    stops, harm = CARDS[weakest.card].stops, DAMAGE[attack.warhead]
    if attack.craft is not None:
        coming = [a for a in state.attacks if a.target == seat and a.carrier in stops]
        by_craft = {
            first.craft: sum(DAMAGE[a.warhead] for a in coming if a.craft == first.craft)
            for first in coming
        }
        worse = sum(harm > by_craft[attack.craft] for harm in by_craft.values())
        own = state.seats[seat]
        return (
            weakest
            if worse < sum(bool(CARDS[c].stops) for c in own.hand + own.deterrents)
            else PASS
        )
    if attack.carrier in BOMBERS:
        harm += _BOMBER_PER_MEGATON * room(state.seats[attack.attacker].face_up)
    desperate = state.seats[seat].population <= _NO_TIME_TO_SAVE
    return weakest if desperate or harm >= _SAVED_FOR[len(stops)] else PASS
