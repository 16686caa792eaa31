"""The reveal: calls are checked, failed callers go out, and the showdown finds the winner."""

from collections.abc import Callable

from game.core.events import GameOver
from game.games.clans.rules.cards import CARDS, clan_of, prey_of
from game.games.clans.rules.events import (
    CallChecked,
    CallsFellDue,
    Counted,
    PutOut,
    Resumed,
    Revealed,
    ShowdownBegan,
    TieBreaker,
    TieNarrowed,
    TimeRanOut,
)
from game.games.clans.rules.state import State
from game.games.clans.rules.table_actions import Table

Seats = tuple[int, ...]


def reckon(table: Table) -> None:
    """The dealer has given to the deck. The game ends here unless every caller fails."""
    state = table.state
    if state.round == state.last_round:
        table.events.append(TimeRanOut())
        _showdown(table)
        return
    table.events.append(CallsFellDue(state.callers))
    for caller in state.callers:
        if _call_holds(table, caller):
            _showdown(table, revealed=caller)
            return
        _put_out(table, caller)
        if len(state.living) == 1:
            _finish(table, tuple(state.living), "last-standing")
            return
    state.due_round = None
    table.events.append(Resumed(state.dealer))


def _call_holds(table: Table, caller: int) -> bool:
    goals, needed = len(_reveal(table, caller)), table.state.options.goals_to_call
    table.events.append(CallChecked(caller, goals, needed))
    return goals >= needed


def _reveal(table: Table, seat: int) -> tuple[str, ...]:
    """Returns the seat's Goal Cards."""
    known, goals = table.lay_open(seat), tuple(table.state.seats[seat].goals)
    table.events.append(Revealed(seat, known.character[0], known.hand, known.table[0], goals))
    return goals


def _put_out(table: Table, seat: int) -> None:
    state = table.state
    table.clear_seat(seat, "out")
    state.seats[seat].out = True
    state.callers = tuple(caller for caller in state.callers if caller != seat)
    table.events.append(PutOut(seat))


def _showdown(table: Table, revealed: int | None = None) -> None:
    state = table.state
    table.events.append(ShowdownBegan(tuple(state.living)))
    for seat in dict.fromkeys((*state.callers, *state.living)):
        if seat != revealed:
            _reveal(table, seat)
    counts = {seat: len(state.seats[seat].goals) for seat in state.living}
    tied, why = _best(counts), "most-goals"
    table.events.append(Counted(tuple(counts.items()), tied))
    for name, narrow in _TIE_BREAKERS.items():
        if (left := narrow(state, tied)) != tied:
            table.events.append(TieNarrowed(name, tied, left))
            tied, why = left, name
    _finish(table, tied, why if len(tied) == 1 else "shared")


def _best(scores: dict[int, int]) -> Seats:
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))


def _first_caller(state: State, tied: Seats) -> Seats:
    return tuple(caller for caller in state.callers if caller in tied)[:1] or tied


def _stronger_clans(state: State, tied: Seats) -> Seats:
    clans = {seat: clan_of(state.seats[seat].character[0]) for seat in tied}
    present = set(clans.values())
    return _best({seat: len(present.intersection(prey_of(clans[seat]))) for seat in tied})


def _originals(state: State, tied: Seats) -> Seats:
    cards = {seat: CARDS[state.seats[seat].character[0]] for seat in tied}
    originals = {card.clan for card in cards.values() if not card.clone}
    return tuple(seat for seat in tied if not (cards[seat].clone and cards[seat].clan in originals))


_TIE_BREAKERS: dict[TieBreaker, Callable[[State, Seats], Seats]] = {
    "first-call": _first_caller,
    "stronger-clan": _stronger_clans,
    "original": _originals,
}


def _finish(table: Table, winners: Seats, why: str) -> None:
    table.state.winners = winners
    table.events.append(GameOver(winners, why))
