"""The rollouts' player: `normal`, but it judges cards at a glance and plans its attacks once."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from game.games.nsnations.ai.answers import answer
from game.games.nsnations.ai.armies import armies
from game.games.nsnations.ai.attack_planner import AttackPlanner
from game.games.nsnations.ai.card_values import PAR, RATING, VICTORY, influence_rate
from game.games.nsnations.ai.heuristics import after, holdings
from game.games.nsnations.ai.preparation import (
    DRAWERS,
    LEAST_GAIN,
    card_of,
    deployment,
    free_use,
    is_endgame,
    is_renewed,
    recall,
    sure_draw,
)
from game.games.nsnations.rules.cards import AIMS, CARDS, NATIONS
from game.games.nsnations.rules.combat_math import added
from game.games.nsnations.rules.legal import legal_moves
from game.games.nsnations.rules.moves import END, PASS, Move
from game.games.nsnations.rules.state import SET_UP, Piece, Seat, State

_WIDTH = 6
_LUCKY_DRAW = 5
_PATIENCE = 0.3
_POINT_OF_ATTACK = 0.8
_MOST_REMEMBERED = 4000
_remembered: dict[Hashable, tuple[Move, ...]] = {}
"""The worlds of one search differ only in their decks, so many fights come up again."""


def rollout_moves(state: State) -> Iterator[Move]:
    while True:
        if state.pending and (question := state.question):
            yield answer(state, question)
        elif state.round == SET_UP:
            moves = () if may_hold_back(state) else legal_moves(state, state.turn)
            yield deployment(state, moves) or END
        elif not state.fighting and (move := _preparation(state)):
            yield move
        else:
            yield from _assault(state)


def _preparation(state: State) -> Move | None:
    by_verb = defaultdict(list)
    for move in legal_moves(state, state.turn):
        by_verb[move.verb].append(move)
    cards, deployments = by_verb["play"] + by_verb["use"], by_verb["deploy"]
    return (
        (sure_draw(state, cards) if cards else None)
        or (deployment(state, deployments) if deployments else None)
        or recall(state, by_verb["recall"])
        or ((free_use(state, cards) or _useful_card(state, cards)) if cards else None)
    )


def _useful_card(state: State, moves: Sequence[Move]) -> Move | None:
    """The first that gains more than it might later. One that is aimed has just one target."""
    cards = {move: card for move in moves if (card := card_of(state, move))}
    cards = {move: it for move, it in cards.items() if it not in DRAWERS and not is_renewed(it)}
    if not cards:
        return None
    mine, theirs = (sides := armies(state))[state.turn], sides[1 - state.turn]
    aims = {
        "chosen-friend": next((it.slot for it in mine if not it.piece.stalled), None),
        "chosen-rival": max(theirs, key=lambda it: (it.power + 1) / it.left).slot,
    }
    now, patience = _glance(state), _PATIENCE * (not is_endgame(state))
    for move, card in cards.items():
        is_aimed_well = move.target is None or move.target == aims[AIMS[card]]
        if is_aimed_well and _glance(after(state, move)) - now > LEAST_GAIN + patience * PAR[card]:
            return move
    return None


def _glance(state: State) -> float:
    if state.winners is not None:
        return 3 * VICTORY if state.turn in state.winners else -3 * VICTORY
    mine, theirs = (sides := armies(state))[state.turn], sides[1 - state.turn]
    edge = sum([it.bonus + added(it.piece.boosts) for it in mine])
    stalled = sum([it.power for it in theirs if it.piece.stalled])
    return holdings(state, mine, theirs) + _POINT_OF_ATTACK * (edge + stalled)


def _assault(state: State) -> Iterator[Move]:
    """The planned attacks, until an answer that the plan did not expect. With none, the end."""
    planned = planned_attacks(state)
    for number, move in enumerate(planned):
        if number and move not in legal_moves(state, state.turn):
            return
        yield move
        is_upset = False
        while state.pending and (question := state.question):
            reply = answer(state, question)
            is_upset |= reply != PASS and not _is_expected(state, question.seat, reply)
            yield reply
        if is_upset:
            return
    if not planned:
        yield END


def _is_expected(state: State, seat: int, reply: Move) -> bool:
    card = CARDS[state.seats[seat].field[reply.slot or 0].card]
    return card.ability == "conditional" and state.strike is not None


def planned_attacks(state: State) -> tuple[Move, ...]:
    own, rival = state.seats[state.turn], state.seats[1 - state.turn]
    if state.ceasefire or all(it.attacked or it.stalled for it in own.field.values()):
        return ()
    clock = (state.first == state.turn, state.round, state.sudden, influence_rate(state))
    seats = [(it.influence, *it.locations, *it.field.items()) for it in (own, rival)]
    if (moves := _remembered.get(key := (clock, *seats))) is None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        sides = armies(state)
        planner = AttackPlanner(state, state.turn, sides[state.turn], sides[1 - state.turn])
        moves = _remembered[key] = planner.best(_WIDTH).moves
    return moves


def may_hold_back(state: State) -> bool:
    """Whether the second player's field would outlast the first attacks as it is.

    A nation that waits in the safe zone escapes them, and still attacks in its first turn.
    """
    own, rival = state.seats[state.turn], state.seats[1 - state.turn]
    cards = [piece.card for piece in (*rival.field.values(), *rival.safe_zone)]
    threat = sum([RATING.get(card, 1) + PAR[card] / 2 for card in cards]) + _LUCKY_DRAW
    wall = sum([CARDS[piece.card].defense for piece in own.field.values()])
    return state.turn != state.first and wall > threat


def reserves(own: Seat) -> list[Piece]:
    """The nations that could be deployed now."""
    if own.free_slot is None:
        return []
    return [piece for piece in own.safe_zone if piece.card in NATIONS and not piece.recalled]
