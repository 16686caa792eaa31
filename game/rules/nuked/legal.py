"""Which moves a player may make."""

from collections.abc import Iterator
from itertools import combinations
from operator import attrgetter

from game.rules.nuked.cards import (
    AA,
    BACKUP,
    BOMBER,
    BUNKER,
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
    in_order,
)
from game.rules.nuked.moves import FATE, PASS, Move, Verb
from game.rules.nuked.payments import payments, purse
from game.rules.nuked.state import BackupQuestion, Question, State, TradeQuestion

DISCARD_SIZE = 3
STEALABLE = ROBOTS & SCORERS
_ACTS_FROM_THE_TABLE = MILITIA | {MOTHER}
_WARMONGER_PLAYS = MILITIA | {BOMBER, AA, MOTHER, EMP, RADAR}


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
        and not state.seats[state.seat_of(player)].bunkered
        and bool(state.fate or state.fate_discards)
    )


def answering_card(question: Question) -> str:
    return BACKUP if isinstance(question, BackupQuestion) else TRUCE


def _answers(state: State, question: Question) -> tuple[Move, ...]:
    if isinstance(question, TradeQuestion):
        return tuple(Move("choose", target=seat) for seat in state.unbunkered_others(question.seat))
    card = answering_card(question)
    return (Move("play", card), PASS) if card in state.seats[question.seat].hand else (PASS,)


def _turn_moves(state: State) -> list[Move]:
    seat = state.seats[state.turn]
    hand = in_order(seat.hand)
    rivals = state.open_rivals(state.turn)
    moves: list[Move] = []
    for card in dict.fromkeys(hand):
        moves += _plays(state, card, rivals)
    if state.options.free_discard or _WARMONGER_PLAYS.issuperset([move.card for move in moves]):
        moves += _discards(hand)
    bombers_fly = any(map(attrgetter("bombers"), state.seats))
    if bombers_fly or not _ACTS_FROM_THE_TABLE.isdisjoint(seat.settlement):
        moves += _table_moves(state, rivals)
    return moves


def _discards(hand: tuple[str, ...]) -> list[Move]:
    if not hand:
        return [PASS]
    choices = dict.fromkeys(combinations(hand, min(DISCARD_SIZE, len(hand))))
    return [Move("discard", spent=cards) for cards in choices]


def _plays(state: State, card: str, rivals: list[int]) -> list[Move]:
    seats = state.seats
    own = seats[state.turn]
    if card in SUPPLIES or card == MOTHER or (card in SETTLERS and state.free_settler):
        return [Move("play", card)]
    if card in SCORERS:
        means = purse(own.settlement, currency_for(card))
        return [Move("play", card, spent=paid) for paid in payments(means, VALUE[card])]
    if card == BUNKER:
        return [] if own.bunkered else [Move("play", card)]
    if card == EMP:
        any_robot = any(not ROBOTS.isdisjoint(seat.settlement) for seat in seats)
        return [Move("play", card)] if any_robot else []
    return [Move("play", card, target) for target in _targets(state, card, rivals)]


def currency_for(card: str) -> frozenset[str]:
    """What pays for playing this card."""
    return SETTLERS if card in MILITIA else SUPPLIES


def _targets(state: State, card: str, rivals: list[int]) -> list[int]:
    seats = state.seats
    if card == NUKE:
        return [rival for rival in rivals if seats[rival].settlement]
    if card == SWARM:
        return [rival for rival in rivals if not SUPPLIES.isdisjoint(seats[rival].settlement)]
    if card == AA:
        return [number for number, seat in enumerate(seats) if seat.bombers]
    return rivals if card in (BOMBER, RADAR) else []


def _table_moves(state: State, rivals: list[int]) -> Iterator[Move]:
    """What the MILITIA, ROBOT MOTHER and BOMBERS already on the table can do."""
    own = state.seats[state.turn]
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
