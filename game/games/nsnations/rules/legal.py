"""Which moves a player may make."""

from functools import cache

from game.games.nsnations.rules.card_effects import live_effects
from game.games.nsnations.rules.cards import AIMS, CARDS, HARMFUL, LOCATIONS, NATIONS, Attack
from game.games.nsnations.rules.combat_math import is_met
from game.games.nsnations.rules.moves import END, PASS, Move
from game.games.nsnations.rules.state import LOCATION_SLOTS, SET_UP, SLOTS, Piece, Seat, State

_USED_AT_WILL = frozenset(card.id for card in CARDS.values() if card.effects and not card.trigger)
_ALWAYS_WORKS = frozenset(card.id for card in CARDS.values() for it in card.effects if not it.when)
_ONE_FREE_ATTACK = frozenset(
    card.id
    for card in CARDS.values()
    if len(card.attacks) == 1
    for it in card.attacks
    if not (it.cost or it.when or it.damaged_target)
)
_DEPLOY = {card: Move("deploy", card) for card in NATIONS}
_USE = {slot: Move("use", slot=slot) for slot in SLOTS}
_RECALL = {slot: Move("recall", slot=slot) for slot in SLOTS}


def legal_moves(state: State, player: int) -> tuple[Move, ...]:
    if state.pending and (question := state.question):
        return (*map(_USE.__getitem__, question.slots), PASS) if player == question.seat else ()
    if player != state.turn or state.winners is not None:
        return ()
    own = state.seats[player]
    if state.round == SET_UP:
        moves = _deployments(own)
        return (*moves, END) if own.field or not moves else tuple(moves)
    moves = [] if state.fighting else _preparations(state, own)
    attacks = _attacks_on(*() if state.ceasefire else state.seats[1 - player].field)
    for slot, piece in own.field.items():
        if not piece.attacked:
            if piece.card in _USED_AT_WILL and is_ready(state, player, piece):
                moves.append(_USE[slot])
            if not piece.stalled:
                plain = piece.card in _ONE_FREE_ATTACK
                moves += attacks[slot] if plain else _possible(state, piece, attacks[slot])
    moves.append(END)
    return tuple(moves)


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
    if card in HARMFUL and state.ceasefire:
        return False
    return card in _ALWAYS_WORKS or bool(live_effects(state, card, seat, piece))


def _preparations(state: State, own: Seat) -> list[Move]:
    """What may be done before the turn's first attack."""
    moves, seen = _deployments(own) if own.safe_zone else [], []
    for piece in own.safe_zone:
        if piece.card not in NATIONS and piece.card not in seen:
            seen.append(piece.card)
            moves += _plays(state, piece.card)
    if len(own.field) > 1:
        moves += map(_RECALL.__getitem__, own.field)
    return moves


def _deployments(own: Seat) -> list[Move]:
    moves = []
    if len(own.field) < len(SLOTS):
        for it in own.safe_zone:
            if it.card in NATIONS and not it.recalled:
                move = Move("deploy", it.card, damage=it.damage) if it.damage else _DEPLOY[it.card]
                if move not in moves:
                    moves.append(move)
    return moves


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


@cache
def _attacks_on(*targets: int) -> dict[int, list[Move]]:
    """By slot, a nation's first attack on each of these."""
    return {slot: [Move("attack", "", slot, target) for target in targets] for slot in SLOTS}


def _possible(state: State, piece: Piece, aims: list[Move]) -> list[Move]:
    """Each attack of this nation that it can make, on each target that it can make it on."""
    moves, rivals = [], state.seats[1 - state.turn].field
    for number, attack in enumerate(CARDS[piece.card].attacks, 1):
        if can_make(state, state.turn, piece, attack):
            for aim in aims:
                if not attack.damaged_target or rivals[aim.target or 0].damage:
                    moves.append(Move("attack", "", aim.slot, aim.target, number))
    return moves
