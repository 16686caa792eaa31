"""The reveal, staged: each caller in turn, a failed caller's exit, the showdown and its ties."""

from functools import partial

from game.core.events import Event, GameOver, Moved
from game.core.zones import HIDDEN
from game.games.clans.rules import events
from game.games.clans.rules.state import HAND_SIZE, State
from game.games.clans.ui import faces
from game.games.clans.ui.display import Board, Display
from game.games.clans.ui.showdown_board import back_at, places
from game.games.clans.words import captions
from game.ui.gfx.theme import GREEN, RED
from game.ui.table import effects
from game.ui.table.animator import Script
from game.ui.table.base import Table


def animate(table: Table[State], display: Display, event: Event) -> Script:
    state = table.state
    match event:
        case events.CallsFellDue() | events.TimeRanOut():
            table.cancel()
            display.turns_left, table.haste = 0, 1.0
            table.sound("alarm")
            effects.exclaim(table.animator, "Time's up!", display.layout.arena.center, RED, 1.1)
            yield 1.1
        case events.Revealed():
            yield from _lay_open(table, display, event)
        case events.CallChecked():
            yield from _check(table, display, event)
        case events.PutOut():
            yield from _put_out(table, display, event.seat)
        case events.Resumed():
            state.due_round, display.turns_left = table.after.due_round, None
            table.sound("peace")
            effects.exclaim(table.animator, "False alarm!", display.layout.arena.center, GREEN, 1.3)
            yield 1.3
        case events.ShowdownBegan():
            yield from _begin_showdown(table, display, event)
        case events.Counted(leaders=leaders) | events.TieNarrowed(left=leaders):
            yield 0.5
            board = display.board
            assert board is not None
            (board.title, board.line), board.leaders = captions.narrowed(event), leaders
            table.sound("reveal")
            yield 1.8
        case GameOver():
            state.winners = event.winners
            if display.board is not None:
                display.board.title = captions.winners(event.winners, display.names)
                display.board.line = captions.ending(event.why)
            yield 1.4


def _face_down() -> list[str | None]:
    return [HIDDEN] * (HAND_SIZE + 2)


def _lay_open(table: Table[State], display: Display, event: events.Revealed) -> Script:
    seat, board = event.seat, display.board
    if board is None or not board.showdown:
        words = captions.caller_shows(table.name(seat), table.state.options.goals_to_call)
        board = display.board = Board(*words, {seat: _face_down()})
        table.sound("reveal")
        yield 0.7
    held = sorted((*event.hand, event.table), key=lambda card: (card in event.goals, card))
    gap = min(0.12, 0.5 / len(board.rows)) if board.showdown else 0.32
    row = board.rows[seat]
    for index, card in enumerate((event.character, *held)):
        pose, row[index] = places(display.layout, board)[seat].cards[index], None
        sides = (back_at(index), faces.sized(card, pose.width))
        land = partial(row.__setitem__, index, card)
        effects.fly(table.animator, sides, pose, pose, 0.25, done=land)
        table.sound("flip")
        yield gap
    yield from table.animator.settle()
    own = table.state.seats[seat]
    own.character, own.hand, own.table = [event.character], list(event.hand), [event.table]
    board.opened[seat] = event


def _check(table: Table[State], display: Display, event: events.CallChecked) -> Script:
    board, holds = display.board, event.goals >= event.needed
    assert board is not None
    board.title, board.line = captions.call_checked(table.name(event.seat), event)
    board.leaders = (event.seat,) * holds
    table.sound("fate-good" if holds else "fate-bad")
    yield 1.6


def clear_away(table: Table[State], display: Display, event: Moved) -> Script:
    """One of a failed caller's cards goes from the board to the discards."""
    board, seat, (card,) = display.board, event.source.seat, event.cards
    assert board is not None and seat is not None
    index = board.rows[seat].index(card)
    board.rows[seat][index] = None
    table.take(event.source, card)
    table.carry(event, "discard", 0.4, [places(display.layout, board)[seat].cards[index]])
    yield 0.1


def _put_out(table: Table[State], display: Display, seat: int) -> Script:
    yield from table.animator.settle()
    state, rect = table.state, display.panel(seat).rect
    display.board, state.seats[seat].out = None, table.after.seats[seat].out
    state.callers = tuple(caller for caller in state.callers if caller != seat)
    table.sound("eliminated")
    table.blast(rect.center)
    effects.exclaim(table.animator, "Out!", rect.center, RED, 1.2)
    yield 1.2


def _begin_showdown(table: Table[State], display: Display, event: events.ShowdownBegan) -> Script:
    order = dict.fromkeys((*table.state.callers, *event.seats))
    rows = {seat: _face_down() for seat in order}
    board = Board(*captions.SHOWDOWN, rows, showdown=True)
    if display.board is not None:
        board.rows |= display.board.rows
        board.opened |= display.board.opened
    display.board = board
    table.sound("showdown")
    yield 1.0
