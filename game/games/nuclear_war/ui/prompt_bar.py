"""Under the radar: the line that says whose decision it is, the sum, and the owner's schedule."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.games.nuclear_war.rules.fallout import Blast
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.previews import Prospect, forecast
from game.games.nuclear_war.rules.state import FACE_DOWN_SLOTS, Commit, Plan, Replace
from game.games.nuclear_war.ui.choices import Lifted
from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.decor import dashed, glow, plate, row, tag
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import (
    DEEP_RED,
    INK,
    MUTED,
    PANEL,
    PAPER,
    PINK,
    RED,
    SLATE,
    STEEL,
    YELLOW,
    ink_on,
)
from game.ui.input.frame import Frame
from game.ui.table.prompt import Prompt, draw_choices
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable

_OUTCOMES = {
    "attack": (RED, "target"),
    "waits": (STEEL, "hourglass"),
    "propaganda": (PINK, "people"),
    "wasted": (SLATE, "warning"),
}
_TURNS = {
    Commit: ("First turn", "Second turn"),
    Plan: ("This turn", "Next turn", "In two turns"),
    Replace: ("Next", "Then"),
}


def words_of_line(table: "NuclearWarTable") -> FRect:
    """The line's plate, less the Log button that it carries at a table with no bulletin."""
    rect = table.layout.line
    return FRect(rect.topleft, (rect.w - 52 * (table.layout.bulletin is None), rect.h))


def draw_line(ui: Frame, table: "NuclearWarTable", prompt: Prompt) -> None:
    rect, blast = table.layout.line, table.show.landed
    table.words_place = rect.union(rect.move(0, -13))  # With the title on its upper edge.
    plate(ui, rect, prompt.colour if blast is None else YELLOW, 10)
    needs_log = table.layout.bulletin is None
    room = FRect(rect.x + 12, rect.y + 9, rect.w - 24 - 42 * needs_log, rect.h - 11)
    if blast is None:
        fits = len(ui.lines(prompt.line, room.w, bold(17))) == 1
        style = bold(17 if fits else 15, ink_on(prompt.colour))
        style = ui.filling(prompt.line, (room.w, room.h - 4), style, 1.08)
        ui.paragraph(prompt.line, room, style, "centre", middle=True, leading=1.08)
    else:
        ui.text(_spelled_out(blast), room.center, align="centre", width=room.w)
    colour = PAPER if table.show.dealing else table.colour(table.show.actor)
    tag(ui, prompt.title, (rect.centerx, rect.y - 1), colour, size=14)
    draw_choices(ui, FRect(rect.x, rect.y - 57, rect.w, 40), prompt.choices)
    if needs_log:
        place = FRect(rect.right - 51, rect.centery - 17, 44, 34)
        button(ui, place, "Log", table.commands.log, size=14)


def _spelled_out(blast: Blast) -> list[Span]:
    working, equals, total = blast.sum.partition("= ")
    words = Span(f"Rolled {blast.roll:02}:  {working}{equals}", bold(19, INK))
    return [words, Span(total, slab(24, DEEP_RED))]


def schedule_places(table: "NuclearWarTable", raised: bool = False) -> list[FRect]:
    """A box for each turn that the person can see ahead. `raised` leaves room for buttons."""
    question, line = table.state.question, table.layout.line
    if not isinstance(question, Commit | Plan | Replace):
        return []
    turns = len(_TURNS[type(question)])
    return row(around((line.centerx, line.y - 52 - 46 * raised), line.w * turns / 3, 70), turns, 6)


def draw_schedule(ui: Frame, table: "NuclearWarTable", planned: Move | None, raised: bool) -> None:
    """What the person's face-down cards will do, with the move that they are weighing up."""
    question = table.state.question
    if not isinstance(question, Commit | Plan | Replace):
        return
    turns, laid = _TURNS[type(question)], len(table.state.seats[question.seat].face_down)
    prospects = forecast(table.state, question.seat, planned)
    for number, place in enumerate(schedule_places(table, raised)):
        replacing = isinstance(question, Replace) and number < FACE_DOWN_SLOTS
        if ui.held is not None and (replacing or number == laid):
            _offer(ui, table, place, ui.held, number + 1 if replacing else 0)
        prospect = prospects[number] if number < len(prospects) else None
        _draw_turn(ui, place, turns[number], prospect, number == laid and not replacing)


def _offer(ui: Frame, table: "NuclearWarTable", place: FRect, lifted: Lifted, slot: int) -> None:
    choices = table.choices
    move = Move("replace", lifted.card, slot=slot) if slot else choices.laying(lifted)
    ui.target(
        ("schedule", slot), place, partial(choices.attempt, move, lifted), choices.is_legal(move)
    )
    if choices.is_legal(move):
        glow(ui, place.inflate(-4, -4), 8)


def _draw_turn(
    canvas: Canvas, rect: FRect, when: str, prospect: Prospect | None, is_next: bool
) -> None:
    header = FRect(rect.topleft, (rect.w, 22))
    body = FRect(rect.x + 6, header.bottom, rect.w - 12, rect.h - 25)
    plate(canvas, rect, PANEL if prospect is None else PAPER, 9)
    if is_next:
        dashed(canvas, rect.inflate(5, 5), YELLOW, 11, 2.5)
    if prospect is None:
        canvas.text(
            when, header.move(0, 5).center, bold(14, YELLOW if is_next else MUTED), "centre"
        )
        words = "The card you lay now" if is_next else "Not chosen yet"
        canvas.text(words, body.center, plain(14, MUTED), "centre")
        return
    colour, icon = _OUTCOMES[prospect.outcome]
    with canvas.clipped(header):
        canvas.box(rect, colour, 9, INK, 3)
    canvas.text(when, (rect.x + 9, header.centery + 1), bold(14, ink_on(colour)))
    canvas.icon(icon, (rect.right - 15, header.centery + 1), 14, ink_on(colour))
    words = prospect.text.replace(" Mt", "\N{NO-BREAK SPACE}Mt")
    size = 14 if len(canvas.lines(words, body.w, bold(14))) < 3 else 13
    canvas.paragraph(words, body, bold(size, INK), "centre", middle=True, leading=1.06)
