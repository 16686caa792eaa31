"""Which moves a player may make."""

from itertools import product

from game.games.nuclear_war.rules.cards import CARDS, distinct
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.retaliation import pairings
from game.games.nuclear_war.rules.state import (
    DETERRENT_SLOTS,
    Aim,
    Intercept,
    Plan,
    Replace,
    Retaliate,
    Seat,
    State,
)

_PLACE = {card: Move("place", card) for card in CARDS}
_PLACE_DETERRENT = {card: Move("place", card, from_deterrent=True) for card in CARDS}
_DETER = {card: Move("deter", card) for card in CARDS}
_UNDETER = {card: Move("undeter", card) for card in CARDS}


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    if seat != state.to_move:
        return ()
    own = state.seats[seat]
    match question := state.pending[-1]:
        case Plan():
            return _plans(own, question.may_deter)
        case Aim():
            return tuple([Move("target", "", target) for target in state.targets(seat)])
        case Intercept():
            return (*_interceptions(own, state.attacks[0].carrier), PASS)
        case Retaliate():
            return (*_launches(state, seat), PASS)
        case Replace():
            return (*_replacements(own, question.changed), PASS)
        case _:
            return _plans(own, may_deter=False)


def _plans(own: Seat, may_deter: bool) -> tuple[Move, ...]:
    held, shown = distinct(own.hand), own.deterrents and distinct(own.deterrents)
    moves = []
    for card in held:
        moves.append(_PLACE[card])
    for card in shown:
        moves.append(_PLACE_DETERRENT[card])
    if not moves:
        return (PASS,)
    if may_deter:
        for card in held if len(own.deterrents) < DETERRENT_SLOTS else ():
            moves.append(_DETER[card])
        for card in shown:
            moves.append(_UNDETER[card])
    return tuple(moves)


def _interceptions(own: Seat, carrier: str) -> list[Move]:
    held = distinct(own.hand + own.deterrents)
    return [Move("intercept", card) for card in held if carrier in CARDS[card].stops]


def _launches(state: State, seat: int) -> list[Move]:
    targets = state.targets(seat)
    return [
        Move("launch", warhead, target, carrier)
        for carrier, warhead in pairings(state, seat)
        for target in targets
    ]


def _replacements(own: Seat, changed: tuple[int, ...]) -> list[Move]:
    slots = [slot for slot in range(1, len(own.face_down) + 1) if slot not in changed]
    return [Move("replace", card, slot=slot) for slot, card in product(slots, distinct(own.hand))]
