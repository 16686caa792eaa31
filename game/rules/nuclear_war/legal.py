"""Which moves a player may make."""

from game.rules.nuclear_war.cards import CARDS, distinct
from game.rules.nuclear_war.moves import PASS, Move
from game.rules.nuclear_war.retaliation import pairings
from game.rules.nuclear_war.state import (
    DETERRENT_SLOTS,
    Aim,
    Intercept,
    Plan,
    Replace,
    Retaliate,
    Seat,
    State,
)


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    if seat != state.to_move:
        return ()
    own = state.seats[seat]
    match state.question:
        case Aim():
            return tuple(Move("target", target=target) for target in state.targets(seat))
        case Intercept():
            return (*_interceptions(own, state.attacks[0].carrier), PASS)
        case Retaliate():
            return (*_launches(state, seat), PASS)
        case Replace(changed=changed):
            return (*_replacements(own, changed), PASS)
        case Plan(may_deter=True):
            return (*_placements(own), *_deterrent_moves(own))
        case _:
            return tuple(_placements(own))


def _placements(own: Seat) -> list[Move]:
    moves = [Move("place", card) for card in distinct(own.hand)]
    moves += [Move("place", card, from_deterrent=True) for card in distinct(own.deterrents)]
    return moves or [PASS]


def _deterrent_moves(own: Seat) -> list[Move]:
    showable = distinct(own.hand) if len(own.deterrents) < DETERRENT_SLOTS else []
    moves = [Move("deter", card) for card in showable]
    return moves + [Move("undeter", card) for card in distinct(own.deterrents)]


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
    return [Move("replace", card, slot=slot) for slot in slots for card in distinct(own.hand)]
