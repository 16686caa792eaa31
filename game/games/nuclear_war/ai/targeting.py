"""Whom to aim at, and which attacks are worth an anti-missile."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from game.games.nuclear_war.ai.beliefs import is_shielded, known_cards
from game.games.nuclear_war.ai.damage import DAMAGE, chance_to_empty, expected_kills
from game.games.nuclear_war.rules.cards import BOMBERS, CARDS, PROPAGANDA, WARHEADS, Card, room
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.state import State

_NOISE = 0.15
"""Rivals who look alike share the attacks, so that no seat is everybody's target."""
_GRUDGE = 0.6
_HOLDING_OUT = 4.0
"""A rival who wins just by lasting matters more than any other."""
_EARLY_ROUNDS = 4
_CONTENDER = 0.8
"""With this share of the strongest rival's people, a seat is playing to win and not to catch up."""
_ONE_RIVAL_FEWER = 20.0
_SALVO_PER_CARD = 1.6
_BOMBER_PER_MEGATON = 0.15
_SAVED_FOR = {1: 0.0, 2: 7.0, 3: 9.0, 4: 11.0}
"""The harm that an anti-missile waits for, by how many carriers it stops."""
_TIME_TO_SAVE = 70
_ROUNDS_TO_SAVE = 8


def threat(state: State, seat: int, rival: int) -> float:
    """How much it matters to hurt this rival.

    Early on, the strongest matter most. If that lasted, everyone would be worn down together and
    one salvo would end the world, so later a contender thins out the field instead.
    """
    if rival == state.options.hold_out:
        return _HOLDING_OUT
    own = state.seats[seat]
    strongest = max(state.seats[other].population for other in state.targets(seat))
    lead = 1.0 if state.round <= _EARLY_ROUNDS else 0.5
    if state.round > _EARLY_ROUNDS and own.population >= _CONTENDER * strongest:
        lead = -0.2
    behind = 1 - state.seats[rival].population / strongest
    return 1 - lead * behind + _GRUDGE * own.lost_to[rival] / (sum(own.lost_to) + 10)


def best_target(state: State, seat: int, card: str, rng: Random) -> Move:
    def appeal(rival: int) -> float:
        weight = threat(state, seat, rival) * rng.uniform(1 - _NOISE, 1 + _NOISE)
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
        return -other.population
    if card.effect == "delay":
        return other.population * (1 + 0.3 * bool(room(other.face_up)))
    people = min(card.people, other.exposed)
    value = people * (weight + (card.effect == "steal"))
    if people < other.population:
        return value
    return value + _finishing(state, seat, rival, answered=card.id not in PROPAGANDA)


def _finishing(state: State, seat: int, rival: int, answered: bool = True) -> float:
    """Emptying a rival draws their last salvo, which only the strong can afford."""
    if rival == state.options.hold_out:
        return _ONE_RIVAL_FEWER
    if state.round <= _EARLY_ROUNDS:
        return -_ONE_RIVAL_FEWER
    known = known_cards(state.seats[rival])
    salvo = _SALVO_PER_CARD * (len(state.seats[rival].cards) - len(known))
    salvo += sum(DAMAGE.get(card, _SALVO_PER_CARD) / 2 for card in known)
    return _ONE_RIVAL_FEWER * (1 - 2 * salvo * answered / state.seats[seat].population)


def best_defence(state: State, seat: int, moves: Sequence[Move]) -> Move:
    """The weakest anti-missile that will do, unless it is better kept for something worse."""
    attack = state.attacks[0]
    weakest = min((move for move in moves if move != PASS), key=lambda m: len(CARDS[m.card].stops))
    stops, harm = CARDS[weakest.card].stops, DAMAGE[attack.warhead]
    if attack.craft is not None:
        return PASS if len(moves) == 2 and _worse_is_coming(state, stops) else weakest
    if attack.carrier in BOMBERS:
        harm += _BOMBER_PER_MEGATON * room(state.seats[attack.attacker].face_up)
    own = state.seats[seat]
    # A deterrent that lets an attack through would deter nobody.
    on_show = any(move.card in own.deterrents for move in moves)
    patience = min(1, own.population / _TIME_TO_SAVE)
    if state.rounds_left is not None:
        patience *= min(1, (state.rounds_left - 1) / _ROUNDS_TO_SAVE)
    return weakest if on_show or harm >= _SAVED_FOR[len(stops)] * patience else PASS


def _worse_is_coming(state: State, stops: Sequence[str]) -> bool:
    """Whether the salvo holds a heavier load for this target, on a carrier that can be stopped."""
    first = state.attacks[0]
    loads: defaultdict[int | None, float] = defaultdict(float)
    for attack in state.attacks:
        if attack.target == first.target and attack.carrier in stops:
            loads[attack.craft] += DAMAGE[attack.warhead]
    return max(loads.values()) > loads[first.craft]
