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
from game.games.clans.rules.setup import PLAYERS
from game.games.clans.rules.state import FIRST_CALLING_ROUND, State

_TABLE = {card: Move("table", card) for card in OBJECTS}
_DISCARD = {card: Move("discard", card) for card in CARDS}
_GIVE = {card: Move("give", card) for card in CARDS}
_FIGHT = [Move("fight", target=seat) for seat in range(PLAYERS[-1])]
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
    moves: list[Move] = []
    if step in ("table", "discard"):
        discards, flashes = [], []
        for card in hand:
            discards.append(_DISCARD[card])
            if card in FLASHES:
                flashes += _flashes(state, seat, card)
            elif card in OBJECTS and step == "table":
                moves.append(_TABLE[card])
        return moves + discards + flashes
    if step == "reward":
        for mine in (*hand, TABLE):
            moves += _SWAPS[mine]
        return [*moves, FLIP, PASS]
    if step == "fight":
        for rival in state.rivals_of(seat):
            moves.append(_FIGHT[rival])
    for card in hand:
        moves.append(_GIVE[card])
    return moves


def is_ceased(state: State, card: str) -> bool:
    return card in (PICKPOCKET, FALLOUT) and state.ceasefire


def _flashes(state: State, seat: int, card: str) -> list[Move]:
    if is_ceased(state, card):
        return []
    if card == FLARE:
        return [Move("flash", card)]
    if card not in (SCAVENGE, PICKPOCKET):
        return [Move("flash", card, rival) for rival in state.rivals_of(seat)]
    others = sorted(set(without(state.seats[seat].hand, [card])))
    if card == SCAVENGE:
        discards = sorted(set(state.discards))
        return [Move("flash", card, None, mine, theirs) for mine in others for theirs in discards]
    return [Move("flash", card, rival, mine) for rival in state.rivals_of(seat) for mine in others]
