"""Which moves a player may make."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from game.games.nuked.rules.cards import (
    AA,
    BACKUP,
    BOMBER,
    BUNKER,
    CARDS,
    EMP,
    MILITIA,
    MOTHER,
    NUKE,
    RADAR,
    ROBOTS,
    SCORERS,
    SETTLERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    distinct,
    in_order,
)
from game.games.nuked.rules.moves import FATE, PASS, Move, Verb
from game.games.nuked.rules.payments import Payment, payments, purse
from game.games.nuked.rules.state import BackupQuestion, Question, State, TradeQuestion

DISCARD_SIZE = 3
STEALABLE = ROBOTS & SCORERS
_ACTS_FROM_THE_TABLE = MILITIA | {MOTHER}
_WARMONGER_PLAYS = MILITIA | {BOMBER, AA, MOTHER, EMP, RADAR}
_FREE = SUPPLIES | {MOTHER}
_PLAY = {card: Move("play", card) for card in CARDS}


def legal_moves(state: State, player: int) -> tuple[Move, ...]:
    if state.question is not None:
        return _answers(state, state.question) if player == state.to_move else ()
    moves = _turn_moves(state) if player == state.to_move else []
    if may_draw_fate(state, player):
        moves.append(FATE)
    return tuple(moves)


def may_draw_fate(state: State, player: int) -> bool:
    """Whether FATE is open to this player once no question is waiting."""
    return (
        not state.drew_fate[player]
        and BUNKER not in state.seats[state.seat_of(player)].settlement
        and bool(state.fate or state.fate_discards)
    )


def answering_card(question: Question) -> str:
    return BACKUP if isinstance(question, BackupQuestion) else TRUCE


def _answers(state: State, question: Question) -> tuple[Move, ...]:
    if isinstance(question, TradeQuestion):
        return tuple(Move("choose", target=seat) for seat in state.unbunkered_others(question.seat))
    card = answering_card(question)
    return (_PLAY[card], PASS) if card in state.seats[question.seat].hand else (PASS,)


def _turn_moves(state: State) -> list[Move]:
    own = state.seats[state.turn]
    supplies = purse(own.settlement, SUPPLIES)
    moves: list[Move] = []
    for card in distinct(own.hand):
        if card in _FREE or (state.free_settler and card in SETTLERS):
            moves.append(_PLAY[card])
        elif card in SETTLERS:
            moves += _purchases(card, supplies)
        elif card in MILITIA:
            moves += _purchases(card, purse(own.settlement, SETTLERS))
        elif card == BUNKER:
            if not own.bunkered:
                moves.append(_PLAY[card])
        elif card == EMP:
            if any(not ROBOTS.isdisjoint(seat.settlement) for seat in state.seats):
                moves.append(_PLAY[card])
        elif card not in (TRUCE, BACKUP):
            for target in _targets(state, card):
                moves.append(Move("play", card, target))
    # Nobody may discard while they have a card of the base game to play.
    for move in moves:
        if move.card not in _WARMONGER_PLAYS and not state.options.free_discard:
            break
    else:
        moves += _discards(in_order(own.hand))
    acts_from_the_table = not _ACTS_FROM_THE_TABLE.isdisjoint(own.settlement)
    for seat in state.seats:
        if acts_from_the_table or seat.bombers:
            return [*moves, *_table_moves(state)]
    return moves


@lru_cache(maxsize=1024)
def _discards(hand: tuple[str, ...]) -> tuple[Move, ...]:
    if not hand:
        return (PASS,)
    choices = dict.fromkeys(combinations(hand, min(DISCARD_SIZE, len(hand))))
    return tuple([Move("discard", "", None, cards) for cards in choices])


@lru_cache(maxsize=4096)
def _purchases(card: str, means: Payment) -> tuple[Move, ...]:
    return tuple([Move("play", card, None, paid) for paid in payments(means, VALUE[card])])


def _targets(state: State, card: str) -> list[int]:
    seats = state.seats
    if card == AA:
        return [number for number, seat in enumerate(seats) if seat.bombers]
    rivals = state.open_rivals(state.turn)
    if card == NUKE:
        return [rival for rival in rivals if seats[rival].settlement]
    if card == SWARM:
        return [rival for rival in rivals if not SUPPLIES.isdisjoint(seats[rival].settlement)]
    return rivals


def _table_moves(state: State) -> Iterator[Move]:
    """What the MILITIA, ROBOT MOTHER and BOMBERS already on the table can do."""
    own, rivals = state.seats[state.turn], state.open_rivals(state.turn)
    for militia in in_order(MILITIA.intersection(own.settlement)):
        for rival in rivals:
            for victim in dict.fromkeys(purse(state.seats[rival].settlement, SETTLERS)):
                if VALUE[victim] <= VALUE[militia]:
                    yield Move("raid", victim, rival, (militia,))
    if MOTHER in own.settlement and not state.has_stolen:
        for rival in rivals:
            yield from _paid_attacks(state, "steal", rival, STEALABLE)
    for number, seat in enumerate(state.seats):
        if state.turn in seat.bombers:
            if number in rivals and not state.has_bombed:
                yield from _paid_attacks(state, "bomb", number, SCORERS)
            for rival in rivals:
                if rival != number:
                    yield Move("move-bomber", target=rival, origin=number)


def _paid_attacks(state: State, verb: Verb, rival: int, victims: frozenset[str]) -> Iterator[Move]:
    means = purse(state.seats[state.turn].settlement, SUPPLIES)
    for victim in dict.fromkeys(purse(state.seats[rival].settlement, victims)):
        for paid in payments(means, VALUE[victim]):
            yield Move(verb, victim, rival, paid)
