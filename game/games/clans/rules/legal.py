"""Which moves a player may make."""

from game.core.zones import without
from game.games.clans.rules.cards import (
    CARDS,
    FALLOUT,
    FLARE,
    FLASHES,
    OBJECTS,
    PICKPOCKET,
    SCAVENGE,
)
from game.games.clans.rules.moves import FLIP, HAND, NUKE, PASS, TABLE, Move
from game.games.clans.rules.state import FIRST_CALLING_ROUND, State

_TABLE = {card: Move("table", card) for card in OBJECTS}
_DISCARD = {card: Move("discard", card) for card in CARDS}
_GIVE = {card: Move("give", card) for card in CARDS}
_SWAPS = {
    mine: [Move("swap", mine=mine, theirs=theirs) for theirs in (TABLE, HAND)]
    for mine in (*CARDS, TABLE)
}


def legal_moves(state: State, player: int) -> tuple[Move, ...]:
    moves = _step_moves(state, player) if player == state.to_move else []
    if may_call(state, player):
        moves.append(NUKE)
    return tuple(moves)


def may_call(state: State, player: int) -> bool:
    return (
        state.round >= FIRST_CALLING_ROUND
        and player not in state.callers
        and not state.seats[player].out
    )


def _step_moves(state: State, seat: int) -> list[Move]:
    hand, step = sorted({*state.seats[seat].hand}), state.step
    if step == "reward":
        return [move for mine in (*hand, TABLE) for move in _SWAPS[mine]] + [FLIP, PASS]
    moves: list[Move] = []
    if step == "table":
        for card in hand:
            if card in OBJECTS:
                moves.append(_TABLE[card])
    if step in ("table", "discard"):
        for card in hand:
            moves.append(_DISCARD[card])
        for card in hand:
            if card in FLASHES:
                moves += _flashes(state, seat, card)
        return moves
    if step == "fight":
        for rival in state.rivals_of(seat):
            moves.append(Move("fight", "", rival))
    for card in hand:
        moves.append(_GIVE[card])
    return moves


def is_ceased(state: State, card: str) -> bool:
    return card in (PICKPOCKET, FALLOUT) and state.ceasefire


def _flashes(state: State, seat: int, card: str) -> list[Move]:
    if is_ceased(state, card):
        return []
    others = sorted(set(without(state.seats[seat].hand, [card])))
    if card == FLARE:
        return [Move("flash", card)]
    if card == SCAVENGE:
        discards = sorted(set(state.discards))
        return [Move("flash", card, None, mine, theirs) for mine in others for theirs in discards]
    if card == PICKPOCKET:
        return [
            Move("flash", card, rival, mine) for rival in state.rivals_of(seat) for mine in others
        ]
    return [Move("flash", card, rival) for rival in state.rivals_of(seat)]
