"""Nuked by a fixed list of priorities, as a practised player might write it down.

It takes a win, always defends, strikes whoever is close to the goal, saves its NUKEs for a
big settlement, shelters before a dear SETTLER, pays thriftily, and tempts FATE when far behind.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.core.match import View
from game.games.nuked.rules.cards import (
    AA,
    BOMBER,
    BUNKER,
    EMP,
    MILITIA,
    MOTHER,
    NUKE,
    RADAR,
    ROBOTS,
    SETTLERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    worth,
)
from game.games.nuked.rules.legal import STEALABLE
from game.games.nuked.rules.moves import FATE, Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import Seat, State

_KEEP = {NUKE: 90, TRUCE: 80, BUNKER: 55, SWARM: 35, BOMBER: 35}


@dataclass(frozen=True)
class _Turn:
    state: State
    player: int
    moves: list[Move]

    @property
    def own(self) -> Seat:
        return self.state.seats[self.state.seat_of(self.player)]

    @property
    def rivals(self) -> list[Seat]:
        state = self.state
        return [s for s in state.seats if state.team_of(s.player) != state.team_of(self.player)]

    def need(self, seat: Seat) -> int:
        return self.state.options.goal - self.state.team_score(seat.player)

    def victim(self, move: Move) -> Seat:
        assert move.target is not None
        return self.state.seats[move.target]

    def plays(self, cards: Iterable[str]) -> list[Move]:
        return [move for move in self.moves if move.verb == "play" and move.card in cards]

    def doing(self, verb: str) -> list[Move]:
        return [move for move in self.moves if move.verb == verb]


def _waste(move: Move) -> int:
    return max(0, total(move.spent) - VALUE[move.card])


def _best_buy(moves: Iterable[Move]) -> Move | None:
    return max(moves, key=lambda move: VALUE[move.card] - _waste(move), default=None)


def _richest(turn: _Turn, moves: Iterable[Move]) -> Move | None:
    return max(moves, key=lambda move: _wealth(turn.victim(move)), default=None)


def _wealth(seat: Seat) -> float:
    return seat.score + _supplies(seat) / 2


def _supplies(seat: Seat) -> int:
    return worth(seat.settlement, SUPPLIES)


def _win(turn: _Turn) -> Move | None:
    scoring = turn.plays(SETTLERS) + turn.doing("steal")
    return _best_buy(move for move in scoring if VALUE[move.card] >= turn.need(turn.own))


def _steal_or_bomb(turn: _Turn) -> Move | None:
    leader = min(map(turn.need, turn.rivals))
    bombs = [move for move in turn.doing("bomb") if turn.need(turn.victim(move)) <= leader + 30]
    return _best_buy(move for move in turn.doing("steal") + bombs if _waste(move) <= 10)


def _stop_a_win(turn: _Turn) -> Move | None:
    for moves in (turn.plays([NUKE]), turn.plays([SWARM]), turn.doing("raid")):
        for move in sorted(moves, key=lambda move: -VALUE[move.card]):
            if turn.need(turn.victim(move)) <= min(75, _supplies(turn.victim(move))):
                return move
    return None


def _tempt_fate(turn: _Turn) -> Move | None:
    behind = turn.need(turn.own) - min(map(turn.need, turn.rivals))
    return FATE if FATE in turn.moves and behind >= 100 else None


def _free_settler(turn: _Turn) -> Move | None:
    return _best_buy(turn.plays(SETTLERS)) if turn.state.free_settler else None


def _nuke_a_big_settlement(turn: _Turn) -> Move | None:
    big = turn.state.options.goal / (4 if turn.state.options.teams else 2)
    return _richest(turn, (m for m in turn.plays([NUKE]) if _wealth(turn.victim(m)) >= big))


def _shelter(turn: _Turn) -> Move | None:
    dear = min(40, turn.need(turn.own))
    worthwhile = any(card in SETTLERS and VALUE[card] >= dear for card in turn.own.hand)
    return next(iter(turn.plays([BUNKER])), None) if worthwhile else None


def _good_settler(turn: _Turn) -> Move | None:
    return _best_buy(m for m in turn.plays(SETTLERS) if VALUE[m.card] >= 30 and _waste(m) <= 20)


def _war_cards(turn: _Turn) -> Move | None:
    for move in turn.plays([AA]):
        if move.target == turn.state.turn:
            return move
    theirs = max(worth(seat.settlement, ROBOTS) for seat in turn.rivals)
    if theirs - worth(turn.own.settlement, ROBOTS) >= 30 and turn.plays([EMP]):
        return turn.plays([EMP])[0]
    robots = any(not STEALABLE.isdisjoint(seat.settlement) for seat in turn.rivals)
    if robots and MOTHER not in turn.own.settlement and turn.plays([MOTHER]):
        return turn.plays([MOTHER])[0]
    clear = (m for m in turn.plays([BOMBER]) if turn.state.turn not in turn.victim(m).bombers)
    return _richest(turn, clear)


def _swarm_a_full_storeroom(turn: _Turn) -> Move | None:
    return _richest(turn, (m for m in turn.plays([SWARM]) if _supplies(turn.victim(m)) >= 60))


def _stock_up(turn: _Turn) -> Move | None:
    return _best_buy(turn.plays(SUPPLIES)) if _supplies(turn.own) < 80 else None


def _anything_useful(turn: _Turn) -> Move | None:
    return (
        _best_buy(turn.plays(SETTLERS))
        or _best_buy(turn.plays(SUPPLIES))
        or _richest(turn, turn.plays([SWARM]))
        or _richest(turn, turn.plays([RADAR]))
    )


def _discard(turn: _Turn) -> Move | None:
    def loss(move: Move) -> int:
        return sum(_KEEP.get(card, 0 if card in MILITIA else VALUE[card]) for card in move.spent)

    return min(turn.doing("discard") + turn.doing("pass"), key=loss, default=None)


def _last_resort(turn: _Turn) -> Move | None:
    return next(iter(turn.plays([BUNKER])), None) or _richest(turn, turn.plays([NUKE]))


_PRIORITIES: tuple[Callable[[_Turn], Move | None], ...] = (
    _win,
    _steal_or_bomb,
    _stop_a_win,
    _free_settler,
    _nuke_a_big_settlement,
    _tempt_fate,
    _shelter,
    _good_settler,
    _war_cards,
    _swarm_a_full_storeroom,
    _stock_up,
    _anything_useful,
    _discard,
    _last_resort,
)


def choose(view: View[State, Move]) -> Move | None:
    if view.player is None or view.player != view.to_move:
        return None
    turn = _Turn(view.state, view.player, list(view.legal_moves))
    if view.state.question is not None:
        # A defence, where there is one, is listed before the pass.
        return _richest(turn, turn.doing("choose")) or turn.moves[0]
    return next(move for priority in _PRIORITIES if (move := priority(turn)))
