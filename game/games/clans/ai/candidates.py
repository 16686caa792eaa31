"""The few moves of a decision that are worth searching."""

from collections.abc import Sequence

from game.core.match import View
from game.core.zones import HIDDEN, without
from game.games.clans.ai.card_values import FLASH_WORTH
from game.games.clans.ai.heuristics import Heuristics
from game.games.clans.rules.cards import (
    FALLOUT,
    FLARE,
    OBJECT_CLAN,
    PEEK,
    PICKPOCKET,
    SCAVENGE,
    X_RAY,
)
from game.games.clans.rules.countdown import catcher
from game.games.clans.rules.moves import FLIP, NUKE, TABLE, Move
from game.games.clans.rules.state import State

_SPARES, _TARGETS = 2, 3
_WEAPONS = (FALLOUT, PICKPOCKET, SCAVENGE)
"""Nobody hands one to a rival while there is junk to give."""
_WORRY = 0.2
"""What it costs to hand a rival an object of their clan, where a pair is worth 1."""


def candidate_moves(view: View[State, Move]) -> Sequence[Move | None]:
    heuristics, moves = Heuristics(view, sharp=True), view.legal_moves
    state = heuristics.state
    if state.to_move != heuristics.me:
        resting = state.turn != heuristics.me and state.reward is None
        return [None, NUKE] if resting and _may_call(heuristics, heuristics.seat.held) else []
    if state.reward:
        spares = _spares(heuristics, state.reward.loser, 1)[:1]
        if heuristics.seat.table[0] not in heuristics.values.wanted:
            spares.append(TABLE)
        swaps = [move for move in moves if move.verb == "swap" and move.mine in spares]
        (prize,) = state.seats[state.reward.loser].table
        is_junk = prize not in OBJECT_CLAN and prize not in FLASH_WORTH
        return [FLIP, *(move for move in swaps if not (is_junk and move.theirs == TABLE))]
    if state.step in ("table", "discard"):
        return _before_discard(heuristics, moves)
    spares = _spares(heuristics, catcher(state), 1)
    gifts = ([card for card in spares if card not in _WEAPONS] or spares)[:_SPARES]
    fights = [Move("fight", target=seat) for seat in _targets(heuristics, _beatable(heuristics))]
    call = [NUKE] if _may_call(heuristics, without(heuristics.seat.held, gifts[:1])) else []
    return [move for move in (*(Move("give", it) for it in gifts), *fights, *call) if move in moves]


def _may_call(heuristics: Heuristics, kept: Sequence[str]) -> bool:
    state = heuristics.state
    if state.callers and len(state.living) == 2:
        return False  # A second call would gain nothing.
    return heuristics.values.goals(kept) >= state.options.goals_to_call


def _spares(heuristics: Heuristics, receiver: int | None, worry: int) -> list[str]:
    """The hand's cards that can best be spared: with a `worry` of 1, those safest for the
    receiver come first, and with -1 the most dangerous. Never a Goal Card, if there is a choice.
    """
    values, held = heuristics.values, heuristics.seat.held

    def cost(card: str) -> float:
        danger = 0.0 if receiver is None else heuristics.rivals[receiver].chance_own(card)
        return worry * _WORRY * danger - values.worth(without(held, [card]))

    cards = sorted(sorted(set(heuristics.seat.hand)), key=cost)
    return [card for card in cards if card not in values.wanted] or sorted(
        cards, key=lambda card: -values.worth(without(held, [card]))
    )[:1]


def _beatable(heuristics: Heuristics) -> list[int]:
    (table,) = heuristics.seat.table
    return [seat for seat, rival in heuristics.rivals.items() if heuristics.odds(table, rival)[0]]


def _targets(heuristics: Heuristics, seats: Sequence[int]) -> list[int]:
    held = heuristics.seat.held
    return sorted(seats, key=lambda seat: -heuristics.spoils(heuristics.rivals[seat], held))[
        :_TARGETS
    ]


def _before_discard(heuristics: Heuristics, moves: Sequence[Move]) -> list[Move]:
    values, held = heuristics.values, heuristics.seat.held
    discards = _spares(heuristics, catcher(heuristics.state), -1)[:_SPARES]
    # Objects of another clan fight alike, so one of each will do.
    tables = {
        move.card if move.card in values.wanted else OBJECT_CLAN.get(move.card): move
        for move in moves
        if move.verb == "table" and _is_worth_laying(heuristics, move.card)
    }
    tables.pop(None, None)
    flashes = [move for move in moves if move.verb == "flash"]
    targets = _targets(heuristics, list(heuristics.rivals))[:_SPARES] if flashes else []
    flashes = [move for move in flashes if _is_worth_playing(heuristics, move, targets)]
    finds = sorted(
        (move for move in flashes if move.card == SCAVENGE),
        key=lambda move: -values.worth([*without(held, [move.mine]), move.theirs]),
    )
    others = [move for move in flashes if move.card != SCAVENGE]
    return [*(Move("discard", it) for it in discards), *tables.values(), *finds[:1], *others]


def _is_worth_laying(heuristics: Heuristics, card: str) -> bool:
    """Until a call is in sight, people change their table card only for a plain reason."""
    seat, wanted = heuristics.seat, heuristics.values.wanted
    if heuristics.state.callers or len(wanted.intersection(seat.held)) > 1:
        return True
    (old,) = seat.table
    is_unfit = seat.exposed or old not in OBJECT_CLAN or old in wanted
    return card not in wanted and (is_unfit or bool(heuristics.prey(card)))


def _is_worth_playing(heuristics: Heuristics, move: Move, targets: list[int]) -> bool:
    if move.card == SCAVENGE:
        return move.theirs in heuristics.values.wanted
    if move.card == FLARE:
        return any(rival.table == HIDDEN for rival in heuristics.rivals.values())
    if move.target is None or move.target not in targets:
        return False
    theirs = heuristics.state.seats[move.target]
    if move.card == PICKPOCKET:
        return [move.mine] == without(_spares(heuristics, move.target, 1), [PICKPOCKET])[:1]
    unknown = {PEEK: theirs.character, X_RAY: theirs.held}
    return move.card == FALLOUT or HIDDEN in unknown[move.card]
