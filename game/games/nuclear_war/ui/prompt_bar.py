"""Under the radar: the line that says whose decision it is, the sum, and the owner's schedule."""

from functools import partial

from pygame import FRect

from game.core.decision import Option
from game.games.nuclear_war.decisions import LAY, PASS, SLOTS, STOP, schedule
from game.games.nuclear_war.rules.previews import Prospect
from game.games.nuclear_war.rules.state import (
    Commit,
    Intercept,
    Plan,
    Replace,
    Retaliate,
    State,
)
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.layout import Layout
from game.games.nuclear_war.words import captions, prompts
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.decor import dashed, glow, plate, row, tag
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import PAPER, RED, YELLOW, ink_on
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.table.prompt import CANCEL, CONFIRM, Choice, Prompt, draw_choices
from game.ui.widgets.buttons import button

INTERCEPT, SUGGEST = "intercept", "suggest"
"""The keys of the buttons that take more than one step at once."""
_OUTCOMES = {
    "attack": (RED, "target"),
    "waits": (theme.STEEL, "hourglass"),
    "propaganda": (theme.PINK, "people"),
    "wasted": (theme.SLATE, "warning"),
}
_TURNS = {
    Commit: ("First turn", "Second turn"),
    Plan: ("This turn", "Next turn", "In two turns"),
    Replace: ("Next", "Then"),
}


def prompt_for(table: Table[State], display: Display, suggest: Action) -> Prompt:
    """Its `colour` is that of the line's plate."""
    title, picker, state = _title(table, display), table.picker, table.state
    if table.animator.paused and table.reading is None:
        return Prompt(title, prompts.THROW)
    if picker.decision is None:
        if display.question is None or display.dealing:
            return Prompt(title, display.caption or _latest(table), colour=PAPER)
        return Prompt(title, prompts.waiting(state, display.names, display.question), colour=PAPER)
    if doubted := picker.selected:
        lay = Choice(doubted.label, table.confirm, YELLOW, key=CONFIRM)
        return Prompt(
            title, doubted.warning, [lay, Choice(prompts.KEEP, picker.clear, key=CANCEL)], RED
        )
    if picker.taken:
        line = prompts.loaded(picker.taken[1].card, picker.taken[0].card, mouse=True)
        prompt = Prompt(title, line, [Choice(prompts.UNLOAD, picker.clear, key=CANCEL)])
    else:
        line = prompts.asking(state, picker.decision.options, mouse=True)
        colour = theme.AQUA if isinstance(display.question, Replace) else YELLOW
        prompt = Prompt(title, line, _buttons(table, display, suggest), colour)
    return prompt._replace(line=table.hint.reason, colour=HINT_COLOUR) if table.hint else prompt


def _title(table: Table[State], display: Display) -> str:
    doing = "retaliation" if display.avenger == display.actor else ""
    if (table.animator.paused and table.reading is None) or display.blast is not None:
        doing = "roll"
    elif isinstance(display.question, Intercept | Replace):
        doing = "decision"
    title = prompts.title(table.state, display.names, display.actor, doing)
    return prompts.SETTING_UP if display.dealing else title


def _latest(table: Table[State]) -> str:
    if not table.log or table.log[-1].heading:
        return prompts.DRAWING if table.state.winners is None else ""
    return f"{table.log[-1].text(table.players)}."


def _buttons(table: Table[State], display: Display, suggest: Action) -> list[Choice]:
    done = Choice(prompts.pass_label(table.state), partial(table.choose, PASS), YELLOW, key=PASS)
    match display.question:
        case Intercept():
            stop = Choice(STOP.label, None, tip=prompts.NO_DEFENCE, key=INTERCEPT)
            if STOP in (steps := table.picker.options()[0].steps):
                stop = Choice(STOP.label, partial(table.choose, *steps), YELLOW, key=INTERCEPT)
            return [stop, done._replace(colour=PAPER)]
        case Retaliate():
            advice = [Choice(prompts.SUGGESTED, suggest, YELLOW, key=SUGGEST)]
            fire = done._replace(colour=RED if table.state.attacks else PAPER)
            return [*advice, fire] if display.suggestion else [fire]
    return [done] if table.picker.options(PASS) else []


def words_of_line(layout: Layout) -> FRect:
    """The line's plate, less the Log button that it carries at a table with no bulletin."""
    return FRect(layout.line.topleft, (layout.line.w - 52 * (not layout.bulletin), layout.line.h))


def draw_line(ui: Frame, display: Display, prompt: Prompt, open_log: Action | None) -> None:
    rect, blast = display.layout.line, display.landed
    plate(ui, rect, prompt.colour if blast is None else YELLOW, 10)
    needs_log = display.layout.bulletin is None
    area = FRect(rect.x + 12, rect.y + 9, rect.w - 24 - 42 * needs_log, rect.h - 11)
    if blast is None:
        fits = len(ui.lines(prompt.line, area.w, bold(17))) == 1
        style = bold(17 if fits else 15, ink_on(prompt.colour))
        style = ui.filling(prompt.line, (area.w, area.h - 4), style, 1.08)
        ui.paragraph(prompt.line, area, style, "centre", middle=True, leading=1.08)
    else:
        working, total = captions.rolled(blast)
        spans = [Span(working, bold(19, theme.INK)), Span(total, slab(24, theme.DEEP_RED))]
        ui.text(spans, area.center, align="centre", width=area.w)
    colour = PAPER if display.dealing else display.colour(display.actor)
    tag(ui, prompt.title, (rect.centerx, rect.y - 1), colour, size=14)
    draw_choices(ui, FRect(rect.x, rect.y - 57, rect.w, 40), prompt.choices)
    if needs_log:
        place = FRect(rect.right - 51, rect.centery - 17, 44, 34)
        button(ui, place, "Log", open_log, size=14, key="log")


def schedule_places(display: Display, raised: bool = False) -> list[FRect]:
    """A box for each turn that the person can see ahead. `raised` leaves room for buttons."""
    question, line = display.question, display.layout.line
    if not isinstance(question, Commit | Plan | Replace):
        return []
    turns = len(_TURNS[type(question)])
    return row(around((line.centerx, line.y - 52 - 46 * raised), line.w * turns / 3, 70), turns, 6)


def draw_schedule(
    ui: Frame, table: Table[State], display: Display, planned: Option | None, raised: bool
) -> None:
    """What the person's face-down cards will do, with the move that they are weighing up."""
    question = display.question
    if not isinstance(question, Commit | Plan | Replace):
        return
    turns, laid = _TURNS[type(question)], len(table.state.seats[question.seat].face_down)
    prospects = schedule(table.view, question.seat, planned)
    for number, place in enumerate(schedule_places(display, raised)):
        step = SLOTS[number] if isinstance(question, Replace) else LAY if number == laid else None
        if ui.held is not None and step is not None:
            lit = bool(table.picker.options(ui.held, step))
            ui.target(("schedule", step), place, partial(table.choose, ui.held, step), lit)
            if lit:
                glow(ui, place.inflate(-4, -4), 8)
        prospect = prospects[number] if number < len(prospects) else None
        _draw_turn(ui, place, turns[number], prospect, step == LAY)


def _draw_turn(
    canvas: Canvas, rect: FRect, when: str, prospect: Prospect | None, is_next: bool
) -> None:
    header = FRect(rect.topleft, (rect.w, 22))
    body = FRect(rect.x + 6, header.bottom, rect.w - 12, rect.h - 25)
    plate(canvas, rect, theme.PANEL if prospect is None else PAPER, 9)
    if is_next:
        dashed(canvas, rect.inflate(5, 5), YELLOW, 11, 2.5)
    if prospect is None:
        canvas.text(
            when, header.move(0, 5).center, bold(14, YELLOW if is_next else theme.MUTED), "centre"
        )
        words = captions.LAID_NOW if is_next else captions.NOT_LAID
        canvas.text(words, body.center, plain(14, theme.MUTED), "centre")
        return
    colour, icon = _OUTCOMES["wasted" if prospect.too_late else prospect.outcome]
    with canvas.clipped(header):
        canvas.box(rect, colour, 9, theme.INK, 3)
    canvas.text(when, (rect.x + 9, header.centery + 1), bold(14, ink_on(colour)))
    canvas.icon(icon, (rect.right - 15, header.centery + 1), 14, ink_on(colour))
    words = prospect.text.replace(" Mt", "\N{NO-BREAK SPACE}Mt")
    size = 14 if len(canvas.lines(words, body.w, bold(14))) < 3 else 13
    canvas.paragraph(words, body, bold(size, theme.INK), "centre", middle=True, leading=1.06)
