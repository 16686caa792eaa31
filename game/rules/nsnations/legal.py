"""Which moves a player may make."""

from game.rules.nsnations.card_effects import live_effects
from game.rules.nsnations.cards import AIMS, CARDS, HARMFUL, LOCATIONS, NATIONS, Attack
from game.rules.nsnations.combat_math import is_met
from game.rules.nsnations.moves import END, PASS, Move
from game.rules.nsnations.state import LOCATION_SLOTS, SET_UP, Piece, Seat, State

_USED_AT_WILL = frozenset(card.id for card in CARDS.values() if card.effects and not card.trigger)


def legal_moves(state: State, player: int) -> tuple[Move, ...]:
    if player != state.to_move:
        return ()
    if question := state.question:
        return (*[Move("use", slot=slot) for slot in question.slots], PASS)
    own = state.seats[player]
    moves = [] if state.fighting else _deployments(own)
    if state.round == SET_UP:
        return (*moves, END) if own.field or not moves else tuple(moves)
    if not state.fighting:
        for card in dict.fromkeys([piece.card for piece in own.safe_zone]):
            if card not in NATIONS:
                moves += _plays(state, card)
        if len(own.field) > 1:
            moves += [Move("recall", slot=slot) for slot in own.field]
    for slot, piece in own.field.items():
        if not piece.attacked:
            if piece.card in _USED_AT_WILL and is_ready(state, player, piece):
                moves.append(Move("use", slot=slot))
            if not piece.stalled and not state.ceasefire:
                moves += _attacks(state, slot, piece)
    return (*moves, END)


def is_spent(own: Seat, piece: Piece) -> bool:
    return piece.used or piece.card in own.spent


def is_ready(state: State, seat: int, piece: Piece) -> bool:
    """Whether this nation has an ability to use, should its moment come."""
    return not is_spent(state.seats[seat], piece) and _can_work(state, piece.card, seat, piece)


def can_make(state: State, seat: int, piece: Piece, attack: Attack) -> bool:
    return state.seats[seat].influence >= attack.cost and is_met(state, attack.when, seat, piece)


def aimed_seat(state: State, card: str) -> int:
    """Whose slot a card is played on."""
    return state.turn if AIMS[card] == "chosen-friend" else 1 - state.turn


def _can_work(state: State, card: str, seat: int, piece: Piece | None = None) -> bool:
    forbidden = card in HARMFUL and state.ceasefire
    return not forbidden and bool(live_effects(state, card, seat, piece))


def _deployments(own: Seat) -> list[Move]:
    if own.free_slot is None:
        return []
    waiting = [piece for piece in own.safe_zone if piece.card in NATIONS and not piece.recalled]
    return list(dict.fromkeys([Move("deploy", it.card, damage=it.damage) for it in waiting]))


def _plays(state: State, card: str) -> list[Move]:
    if card in LOCATIONS:
        placed = state.seats[state.turn].locations
        if len(placed) < LOCATION_SLOTS:
            return [Move("play", card)]
        return [Move("play", card, replacing=old) for old in dict.fromkeys(placed)]
    if not _can_work(state, card, state.turn):
        return []
    if card in AIMS:
        return [Move("play", card, target=at) for at in state.seats[aimed_seat(state, card)].field]
    return [Move("play", card)]


def _attacks(state: State, slot: int, piece: Piece) -> list[Move]:
    moves = []
    for number, attack in enumerate(CARDS[piece.card].attacks, start=1):
        if not (attack.cost or attack.when) or can_make(state, state.turn, piece, attack):
            for target, victim in state.seats[1 - state.turn].field.items():
                if victim.damage or not attack.damaged_target:
                    moves.append(Move("attack", "", slot, target, number))
    return moves
