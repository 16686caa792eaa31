"""The few moves of a decision that are worth searching."""

from collections.abc import Sequence

from game.ai.clans.judge import Judge
from game.core.match import View
from game.core.zones import HIDDEN, without
from game.rules.clans.cards import (
    FALLOUT,
    FLARE,
    OBJECT_CLAN,
    PEEK,
    PICKPOCKET,
    SCAVENGE,
    X_RAY,
)
from game.rules.clans.countdown import catcher
from game.rules.clans.moves import FLIP, NUKE, TABLE, Move
from game.rules.clans.state import State

_SPARES, _TARGETS = 2, 3
_WORRY = 0.2
"""What it costs to hand a rival an object of their clan, where a pair is worth 1."""


def shortlist(view: View[State, Move]) -> Sequence[Move | None]:
    judge, moves = Judge(view, sharp=True), view.legal_moves
    state = judge.state
    if state.to_move != judge.me:
        resting = state.turn != judge.me and state.reward is None
        return [None, NUKE] if resting and _may_call(judge, judge.seat.held) else []
    if state.reward:
        spares = _spares(judge, state.reward.loser, 1)[:1]
        if judge.seat.table[0] not in judge.prospects.wanted:
            spares.append(TABLE)
        return [FLIP, *(move for move in moves if move.verb == "swap" and move.mine in spares)]
    if state.step in ("table", "discard"):
        return _before_discard(judge, moves)
    gifts = _spares(judge, catcher(state), 1)[:_SPARES]
    fights = [Move("fight", target=seat) for seat in _targets(judge, _beatable(judge))]
    call = [NUKE] if _may_call(judge, without(judge.seat.held, gifts[:1])) else []
    return [move for move in (*(Move("give", it) for it in gifts), *fights, *call) if move in moves]


def _may_call(judge: Judge, kept: Sequence[str]) -> bool:
    state = judge.state
    if state.callers and len(state.living) == 2:
        return False  # A second call would gain nothing.
    return judge.prospects.goals(kept) >= state.options.goals_to_call


def _spares(judge: Judge, receiver: int | None, worry: int) -> list[str]:
    """The hand's cards that can best be spared: with a `worry` of 1, those safest for the
    receiver come first, and with -1 the most dangerous. Never a Goal Card, if there is a choice.
    """
    prospects, held = judge.prospects, judge.seat.held

    def cost(card: str) -> float:
        danger = 0.0 if receiver is None else judge.rivals[receiver].chance_own(card)
        return worry * _WORRY * danger - prospects.worth(without(held, [card]))

    cards = sorted(sorted(set(judge.seat.hand)), key=cost)
    return [card for card in cards if card not in prospects.wanted] or sorted(
        cards, key=lambda card: -prospects.worth(without(held, [card]))
    )[:1]


def _beatable(judge: Judge) -> list[int]:
    (table,) = judge.seat.table
    return [seat for seat, rival in judge.rivals.items() if judge.odds(table, rival)[0]]


def _targets(judge: Judge, seats: Sequence[int]) -> list[int]:
    held = judge.seat.held
    return sorted(seats, key=lambda seat: -judge.spoils(judge.rivals[seat], held))[:_TARGETS]


def _before_discard(judge: Judge, moves: Sequence[Move]) -> list[Move]:
    prospects, held = judge.prospects, judge.seat.held
    discards = _spares(judge, catcher(judge.state), -1)[:_SPARES]
    # Objects of one clan fight alike, so one of each will do.
    tables = {OBJECT_CLAN.get(move.card): move for move in moves if move.verb == "table"}
    tables.pop(None, None)
    flashes = [move for move in moves if move.verb == "flash"]
    targets = _targets(judge, list(judge.rivals))[:_SPARES] if flashes else []
    flashes = [move for move in flashes if _is_worth_playing(judge, move, targets)]
    finds = sorted(
        (move for move in flashes if move.card == SCAVENGE),
        key=lambda move: -prospects.worth([*without(held, [move.mine]), move.theirs]),
    )
    others = [move for move in flashes if move.card != SCAVENGE]
    return [*(Move("discard", it) for it in discards), *tables.values(), *finds[:1], *others]


def _is_worth_playing(judge: Judge, move: Move, targets: list[int]) -> bool:
    if move.card == SCAVENGE:
        return move.theirs in judge.prospects.wanted
    if move.card == FLARE:
        return any(rival.table == HIDDEN for rival in judge.rivals.values())
    if move.target is None or move.target not in targets:
        return False
    theirs = judge.state.seats[move.target]
    if move.card == PICKPOCKET:
        return [move.mine] == without(_spares(judge, move.target, 1), [PICKPOCKET])[:1]
    unknown = {PEEK: theirs.character, X_RAY: theirs.held}
    return move.card == FALLOUT or HIDDEN in unknown[move.card]
