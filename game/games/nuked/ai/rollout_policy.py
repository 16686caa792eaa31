"""Moves rated at a glance, in points: quick enough for the search to play whole turns by."""

from random import Random

from game.games.nuked.ai.card_values import stock_worth
from game.games.nuked.ai.estimates import fate_gains, harm_value, need_of
from game.games.nuked.ai.heuristics import DEAREST
from game.games.nuked.rules.cards import (
    AA,
    BOMBER,
    BUNKER,
    EMP,
    MILITIA,
    MOTHER,
    NUKE,
    ROBOTS,
    SETTLERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    worth,
)
from game.games.nuked.rules.legal import legal_moves
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import State

_WIN = 1000.0
_NOISE = 4.0
"""Without some variety, self-play would never show what the second best move leads to."""
_FREE_ACTION = 40.0
_KEPT_NUKE = 45.0
_KEPT_SWARM = 2.0
_STOPS_A_WIN = 45.0
_SETS_UP_A_WIN = 35.0
_UNDER_BOMBER = 28.0
_WORTH_THE_RISK = -0.5


def rollout_policy(state: State, rng: Random) -> Move:
    assert state.to_move is not None
    moves = legal_moves(state, state.to_move)
    if state.question is not None:
        return moves[0]
    rater = MoveRater(state)
    return max(moves, key=lambda move: rater.rate(move) + _NOISE * rng.random())


def should_draw_fate(state: State, seat: int) -> bool:
    return fate_gains(state)[seat] > _WORTH_THE_RISK


class MoveRater:
    """Of the seat on turn."""

    def __init__(self, state: State) -> None:
        self._state, self._own = state, state.seats[state.turn]
        self._need = need_of(state, state.turn)
        self._stock = worth(self._own.settlement, SUPPLIES)
        self._settlers = [VALUE[card] for card in self._own.hand if card in SETTLERS]
        self._best = max(self._settlers, default=0)
        self._share = harm_value(state)

    def rate(self, move: Move) -> float:
        match move.verb:
            case "play" if move.target is not None:
                return self._attack(move.card, move.target)
            case "play":
                return self._build(move)
            case "bomb" | "steal":
                taken = VALUE[move.card] * (move.verb == "steal")
                gain = VALUE[move.card] * self._share + taken - self._cost(move)
                return _WIN if taken >= self._need else gain + _FREE_ACTION * (gain > 0)
            case "raid":
                assert move.target is not None
                close = need_of(self._state, move.target) <= DEAREST < self._need
                return VALUE[move.card] * self._share - total(move.spent) + 15 * close
            case "discard":
                return 12 - sum([_worth_keeping(card) for card in move.spent])
            case "fate":
                return _FREE_ACTION if should_draw_fate(self._state, self._state.turn) else -_WIN
        return -_NOISE

    def _build(self, move: Move) -> float:
        card, value = move.card, VALUE[move.card]
        if card in SUPPLIES:
            opened = [each for each in self._settlers if 0 < each - self._stock <= value]
            best = max(opened, default=0)
            gain = stock_worth(self._stock + value) - stock_worth(self._stock)
            return 0.8 * gain + 0.1 * best + _SETS_UP_A_WIN * (best >= self._need)
        if card in SETTLERS:
            saved = 0.4 * value * self._state.free_settler
            return _WIN if value >= self._need else value - self._cost(move) + saved
        if card in MILITIA:
            gain = value - total(move.spent)
            return _WIN if gain >= self._need else gain + 2
        if card == BUNKER:
            return 0.5 * self._best + 4 + 2 * _SETS_UP_A_WIN * (self._best >= self._need)
        return self._pulse() if card == EMP else 5.0 * (MOTHER not in self._own.settlement)

    def _cost(self, move: Move) -> float:
        return stock_worth(self._stock) - stock_worth(self._stock - total(move.spent))

    def _attack(self, card: str, target: int) -> float:
        state = self._state
        seat = state.seats[target]
        if card == AA:
            friendly = not state.are_rivals(state.turn, target)
            return _UNDER_BOMBER if friendly else -_UNDER_BOMBER
        if card == BOMBER:
            is_new = state.turn not in seat.bombers
            return (_UNDER_BOMBER * self._share + seat.score / 50) * is_new
        stock, need = worth(seat.settlement, SUPPLIES), need_of(state, target)
        danger = _STOPS_A_WIN * (need <= min(stock, DEAREST))
        if card == NUKE:
            loss = 0.7 * (seat.score + stock_worth(stock))
            kept: float = self._share * _KEPT_NUKE / self._own.hand.count(NUKE) ** 0.7
            return loss * self._share + danger - kept
        if card == SWARM:
            share = self._share + state.options.swarm_steals
            return stock_worth(stock) * share + danger - _KEPT_SWARM
        return 3.0

    def _pulse(self) -> float:
        state = self._state
        return sum(
            worth(seat.settlement, ROBOTS)
            * (0.7 * self._share if state.are_rivals(state.turn, number) else -1)
            for number, seat in enumerate(state.seats)
        )


def _worth_keeping(card: str) -> float:
    if card in (NUKE, TRUCE):
        return 12.0
    return 4.0 if card == SWARM else VALUE[card] / 10 * (card not in MILITIA)
