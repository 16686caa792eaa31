"""The banner that says whose decision it is, with its buttons and the viewer's news."""

from functools import partial

from pygame import FRect

from game.core.wording import winners_headline
from game.games.clans.decisions import FLIP, PASS
from game.games.clans.rules.state import State
from game.games.clans.ui.display import Display, Fight
from game.games.clans.words import captions, prompts
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, INK, PAPER, RED, YELLOW, ink_on
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.table.prompt import CANCEL, ON_A_PHONE, Choice, Prompt, draw_choices
from game.ui.widgets.text_fitting import if_cut, narrowed


def prompt_for(table: Table[State], display: Display) -> Prompt:
    state, names, picker = display.state, display.names, display.picker
    if display.dealing:
        return Prompt(*prompts.DEALING, colour=PAPER)
    if state.winners is not None:
        return Prompt(winners_headline(display.names.of, state.winners))
    if display.turns_left == 0:
        return Prompt(*prompts.REVEAL, colour=RED)
    if table.animator.paused:
        done = Choice("Got it", table.animator.resume, YELLOW, key="resume")
        return Prompt(*prompts.GLIMPSE, [done], AQUA)
    if display.caller is not None:
        return Prompt(*prompts.call(display.caller, names), colour=RED)
    if display.fight is not None:
        return _fight(table, display, display.fight)
    if display.flash is not None:
        return Prompt(*prompts.flash(display.flash, names), colour=AQUA)
    title = prompts.turn(state.turn, names)
    if picker.taken:
        cancel = Choice("Cancel", table.cancel, key=CANCEL)
        return Prompt(title, prompts.how_to_trade(picker.taken[-1].seat, names), [cancel])
    if verbs := {option.move.partition(" ")[0] for option in picker.options()}:
        return Prompt(title, prompts.how_to_drag(state, verbs, names))
    if display.players[state.turn].on_phone and table.client.resting:
        return Prompt(title, ON_A_PHONE.format(name=display.name(state.turn)))
    return Prompt(title, colour=YELLOW if display.players[state.turn].is_person else PAPER)


def _fight(table: Table[State], display: Display, fight: Fight) -> Prompt:
    if not fight.decided:
        return Prompt("Fight!", colour=PAPER)
    why = captions.why_fight(*fight.cards.values())
    if fight.winner is None:
        return Prompt("A tie", why, colour=PAPER)
    if display.picker.decision is None:
        return Prompt(captions.winners((fight.winner,), display.names), why)
    buttons = [
        Choice(step.label, partial(table.choose, step), colour, key=step)
        for step, colour in ((FLIP, AQUA), (PASS, PAPER))
    ]
    return Prompt(*prompts.reward(fight.winner, why, display.names), buttons)


def news_for(display: Display) -> str:
    state, viewer = display.state, display.viewer
    if viewer is None or display.turns_left == 0 or state.seats[viewer].out:
        return ""
    return captions.news(state, viewer, display.names)


def draw_prompt_bar(ui: Frame, display: Display, prompt: Prompt, under_sheet: bool) -> FRect:
    """The strip under the banner is for buttons, or news, or else for the banner to grow."""
    rect, sheet, buttons = display.layout.prompt, display.layout.sheet, len(prompt.choices)
    strip = FRect(rect.x, rect.bottom + 4, rect.w, 37)
    if under_sheet:
        rect = FRect(sheet.x, sheet.bottom + 6, sheet.w - 140 * buttons, 58)
        strip = FRect(rect.right + 8, rect.y + 7, 140 * buttons - 8, 44)
    elif not buttons and (news := news_for(display)):
        _draw_news(ui, strip, news)
    elif not buttons and ui.growth > 1:
        rect = rect.union(strip)
    _draw_banner(ui, rect, prompt)
    draw_choices(ui, strip, prompt.choices)
    return rect


def _draw_news(ui: Frame, strip: FRect, news: str) -> None:
    style = bold(15, PAPER)
    width = min(strip.w, ui.measure(news, style) * ui.growth + 50)
    rect = around((strip.centerx, strip.y + 16), width, 26)
    ui.box(rect, INK, 9)
    ui.icon("pencil", (rect.x + 17, rect.centery), 15, AQUA)
    ui.text(news, (rect.centerx + 11, rect.centery), style, "centre", rect.w - 42)
    ui.spot(Hotspot("news", rect, tip=if_cut(ui, news, style, rect.w - 42), focusable=False))


def _draw_banner(ui: Frame, rect: FRect, prompt: Prompt) -> None:
    ink = ink_on(prompt.colour)
    plate(ui, rect, prompt.colour, 10)
    style = bold(15, ink)
    if len(ui.lines(prompt.line, rect.w - 24, style)) > 2:
        style = bold(13, ink)
    style = ui.filling(prompt.line, (rect.w - 24, rect.h - 34), style, 1.08)
    height = max(16, style.size + 1) * len(ui.lines(prompt.line, rect.w - 24, style))
    y = rect.centery - height / 2
    heading = narrowed(ui, prompt.title, slab(19 if height else 24, ink), rect.w - 24)
    ui.text(prompt.title, (rect.centerx, y), heading, "centre", rect.w - 24)
    text = FRect(rect.x + 12, y + 12, rect.w - 24, height)
    ui.paragraph(prompt.line, text, style, "centre", middle=True, leading=1.08)
