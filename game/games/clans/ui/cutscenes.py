"""The reveal, staged: each caller in turn, a failed caller's exit, the showdown and its ties."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.events import Event, GameOver, Moved
from game.core.wording import listed
from game.core.zones import HIDDEN
from game.games.clans.rules import events
from game.games.clans.rules.state import HAND_SIZE
from game.games.clans.ui import faces
from game.games.clans.ui.showdown_board import back_at, places
from game.games.clans.ui.shows import Board
from game.games.clans.words import captions
from game.ui.gfx.theme import GREEN, RED
from game.ui.table import effects
from game.ui.table.animator import Script

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable


def animate(table: "ClansTable", event: Event) -> Script:
    state = table.state
    match event:
        case events.CallsFellDue() | events.TimeRanOut():
            # Everyone is about to look at the screen, and a hand may yet stay in play.
            table.client.cover()
            table.follow_viewer()
            table.cancel()
            table.turns_left, table.haste = 0, 1.0
            table.sound("alarm")
            effects.exclaim(table.animator, "Time's up!", table.layout.arena.center, RED, 1.1)
            yield 1.1
        case events.Revealed():
            yield from _lay_open(table, event)
        case events.CallChecked():
            yield from _check(table, event)
        case events.PutOut():
            yield from _put_out(table, event.seat)
        case events.Resumed():
            state.due_round = table.turns_left = None
            table.sound("peace")
            effects.exclaim(table.animator, "False alarm!", table.layout.arena.center, GREEN, 1.3)
            yield 1.3
        case events.ShowdownBegan():
            yield from _begin_showdown(table, event)
        case events.Counted():
            most = captions.goals(max(count for _, count in event.counts))
            if len(event.leaders) == 1:
                yield from _narrow(table, "Showdown", f"Nobody matches {most}.", event.leaders)
            else:
                tie = f"{len(event.leaders)} players have {most} each."
                yield from _narrow(table, "A tie!", tie, event.leaders)
        case events.TieNarrowed():
            name, rule = captions.TIE_BREAKERS[event.by]
            yield from _narrow(table, f"Tie-breaker: {name}", rule, event.left)
        case GameOver():
            state.winners = event.winners
            if table.board is not None:
                table.board.title = winners_in_words(table, event.winners)
                table.board.line = captions.ending(event.why)
            yield 1.4


def winners_in_words(table: "ClansTable", winners: tuple[int, ...]) -> str:
    if len(winners) > 1:
        return f"{listed(map(table.name, winners))} win!"
    return "You win!" if table.is_you(winners[0]) else f"{table.name(winners[0])} wins!"


def _face_down() -> list[str | None]:
    return [HIDDEN] * (HAND_SIZE + 2)


def _lay_open(table: "ClansTable", event: events.Revealed) -> Script:
    seat, board = event.seat, table.board
    if board is None or not board.showdown:
        needed = captions.goals(table.state.options.goals_to_call)
        line = f"A caller must show {needed}, or is out."
        board = table.board = Board(f"{table.name(seat)} called Nuke!", line, {seat: _face_down()})
        table.sound("reveal")
        yield 0.7
    held = sorted((*event.hand, event.table), key=lambda card: (card in event.goals, card))
    gap = min(0.12, 0.5 / len(board.rows)) if board.showdown else 0.32
    row = board.rows[seat]
    for index, card in enumerate((event.character, *held)):
        pose, row[index] = places(table.layout, board)[seat].cards[index], None
        sides = (back_at(index), faces.sized(card, pose.width))
        effects.fly(
            table.animator, sides, pose, pose, 0.25, done=partial(row.__setitem__, index, card)
        )
        table.sound("flip")
        yield gap
    yield from table.animator.settle()
    own = table.state.seats[seat]
    own.character, own.hand, own.table = [event.character], list(event.hand), [event.table]
    board.opened[seat] = event


def _check(table: "ClansTable", event: events.CallChecked) -> Script:
    board, holds = table.board, event.goals >= event.needed
    assert board is not None
    board.title = "The call holds!" if holds else "The call fails!"
    board.line = f"{table.name(event.seat)} shows {captions.goals(event.goals)}"
    board.line += "." if holds else f", and needed {event.needed}."
    board.leaders = (event.seat,) * holds
    table.sound("fate-good" if holds else "fate-bad")
    yield 1.6


def clear_away(table: "ClansTable", event: Moved) -> Script:
    """One of a failed caller's cards goes from the board to the discards."""
    board, seat, (card,) = table.board, event.source.seat, event.cards
    assert board is not None and seat is not None
    index = board.rows[seat].index(card)
    board.rows[seat][index] = None
    table.take(event.source, card)
    table.carry(event, "discard", 0.4, [places(table.layout, board)[seat].cards[index]])
    yield 0.1


def _put_out(table: "ClansTable", seat: int) -> Script:
    yield from table.animator.settle()
    state, rect = table.state, table.panel(seat).rect
    table.board, state.seats[seat].out = None, True
    state.callers = tuple(caller for caller in state.callers if caller != seat)
    table.sound("eliminated")
    table.blast(rect.center)
    effects.exclaim(table.animator, "Out!", rect.center, RED, 1.2)
    yield 1.2


def _begin_showdown(table: "ClansTable", event: events.ShowdownBegan) -> Script:
    order = dict.fromkeys((*table.state.callers, *event.seats))
    rows = {seat: _face_down() for seat in order}
    board = Board("Showdown", "The most Goal Cards wins.", rows, showdown=True)
    if table.board is not None:
        board.rows |= table.board.rows
        board.opened |= table.board.opened
    table.board = board
    table.sound("showdown")
    yield 1.0


def _narrow(table: "ClansTable", title: str, line: str, leaders: tuple[int, ...]) -> Script:
    yield 0.5
    board = table.board
    assert board is not None
    board.title, board.line, board.leaders = title, line, leaders
    table.sound("reveal")
    yield 1.8
