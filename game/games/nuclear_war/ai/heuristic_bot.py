"""The two levels. `normal` plans its whole hand; `easy` thinks one card ahead."""

from collections.abc import Sequence
from random import Random

from game.core.match import View
from game.games.nuclear_war.ai.beliefs import is_shielded
from game.games.nuclear_war.ai.placement import best_deterrent, best_placement, best_replacement
from game.games.nuclear_war.ai.salvo import aimed, next_launch
from game.games.nuclear_war.ai.targeting import best_defence, best_target, threat
from game.games.nuclear_war.rules.cards import ANTI_MISSILES, CARDS, WARHEADS
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Aim, Intercept, Replace, Retaliate, State

_SHOWS_OFF = 0.3


def normal(view: View[State, Move], rng: Random) -> Move:
    state, moves, seat = view.state, view.legal_moves, view.player
    assert seat is not None
    match state.question:
        case Aim(card=card):
            return best_target(state, seat, card, rng)
        case Intercept():
            return best_defence(state, seat, moves)
        case Retaliate():
            return next_launch(state, seat)
        case Replace() as question:
            return best_replacement(state, seat, question)
    placing = best_placement(state, seat, moves)
    return best_deterrent(state, seat, placing, moves) or placing


def easy(view: View[State, Move], rng: Random) -> Move:
    state, moves, seat = view.state, view.legal_moves, view.player
    assert seat is not None
    match state.question:
        case Aim(card=card) if CARDS[card].effect == "give":
            return best_target(state, seat, card, rng)
        case Aim(card=card):
            return _likely_target(state, seat, card, rng)
        case Intercept():
            return moves[0]
        case Retaliate():
            launch = rng.choice(moves[:-1])
            return aimed(state, seat, launch.carrier, launch.card)
        case Replace():
            return PASS
    placing = _likely_placement(state, seat, moves, rng)
    showing = rng.random() < _SHOWS_OFF and best_deterrent(state, seat, placing, moves)
    return showing or placing


def _likely_target(state: State, seat: int, card: str, rng: Random) -> Move:
    rivals = state.targets(seat)
    if card in WARHEADS:
        carrier = state.seats[seat].face_up[0]
        rivals = [rival for rival in rivals if not is_shielded(state, rival, carrier)] or rivals
    weights = [threat(state, seat, rival) for rival in rivals]
    return Move("target", target=rng.choices(rivals, weights)[0])


def _likely_placement(state: State, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    """Loads a waiting carrier; otherwise any card that is not thrown away, with no plan for it."""

    def sense(move: Move) -> float:
        if move.card in ANTI_MISSILES:
            return 0
        if forecast(state, seat, move)[-1].outcome == "attack":
            return 3
        if move.card in WARHEADS:
            return 1 / CARDS[move.card].megatons
        return 2

    places = [move for move in moves if move.verb == "place"]
    best = max(map(sense, places))
    return rng.choice([move for move in places if sense(move) == best])
