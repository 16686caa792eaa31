"""The rollouts' player: `normal`, with a glance at its later attacks and a wary set-up."""

from collections.abc import Hashable
from random import Random

from game.core.match import View
from game.games.nsnations.ai.attack_planner import AttackPlanner
from game.games.nsnations.ai.card_values import PAR, RATING, armies
from game.games.nsnations.ai.heuristic_bot import normal
from game.games.nsnations.rules import RULES
from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.moves import END, Move
from game.games.nsnations.rules.state import SET_UP, Piece, Seat, State

_WIDTH = 2
_LUCKY_DRAW = 5
_MOST_REMEMBERED = 4000
_remembered: dict[Hashable, Move] = {}
"""The worlds of one search differ only in their decks, so most positions come up again."""


def rollout_policy(state: State, rng: Random) -> Move:
    key = _all_but_the_decks(state)
    if (move := _remembered.get(key)) is None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        move = _remembered[key] = _choose(state, rng)
    return move


def _choose(state: State, rng: Random) -> Move:
    if state.fighting and not state.pending:
        return next_blow(state, _WIDTH) or END
    if state.round == SET_UP and may_hold_back(state):
        return END
    return normal(View(RULES, state.to_move, state, ()), rng)


def _all_but_the_decks(state: State) -> Hashable:
    """All that a choice depends on. Once the fighting starts, cards off the field play no part."""
    seats = [
        (
            (len(seat.deck), seat.influence, seat.spent, *seat.locations, *seat.field.items()),
            () if state.fighting else (*seat.safe_zone, *seat.discards),
        )
        for seat in state.seats
    ]
    clock = (state.first, state.turn, state.round, state.fighting, state.sudden)
    return (state.options.deck_out_turns, state.ceasefire, clock, *state.pending, *seats)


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


def next_blow(state: State, width: int) -> Move | None:
    field = state.seats[state.turn].field
    if state.ceasefire or all(piece.attacked or piece.stalled for piece in field.values()):
        return None
    sides = armies(state)
    return (
        AttackPlanner(state, state.turn, sides[state.turn], sides[1 - state.turn]).best(width).first
    )
