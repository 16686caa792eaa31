"""The line that always says whose decision it is, and the bubble that previews or refuses one."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.decor import plate, ribbon, row
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import INK, PAPER, YELLOW, ink_on
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import button

_LEADING = 1.15
CONFIRM, ANOTHER_WAY, CANCEL = "confirm", "another-way", "cancel"
"""The keys of the buttons for an option that waits to be confirmed."""
ON_A_PHONE = "{name} is choosing on a phone."


class Choice(NamedTuple):
    label: str
    click: Action | None
    colour: str = PAPER
    tip: str = ""
    key: Hashable = None
    """The step that it takes, or a word that stands for it."""


class Prompt(NamedTuple):
    title: str
    line: str = ""
    choices: Sequence[Choice] = ()
    colour: str = YELLOW
    line_colour: str = INK


def draw_prompt(ui: Frame, rect: FRect, prompt: Prompt) -> FRect:
    """A ribbon, a line or two, and any buttons, in about 160 units. Returns the line's place."""
    width = min(rect.w, 350)
    ui.put(ribbon(prompt.title, width, prompt.colour, 26), (rect.centerx, rect.y + 33), angle=-1.5)
    line = FRect(rect.x, rect.y + 66, 0, 0)
    if prompt.line:
        room = FRect(rect.x, line.y, rect.w, rect.h - 66 - 47 * bool(prompt.choices))
        line = draw_bubble(ui, room, prompt.line, prompt.line_colour, hung=True)
    draw_choices(ui, FRect(rect.x, line.bottom + 7, rect.w, 40), prompt.choices)
    return line


def draw_choices(ui: Frame, rect: FRect, choices: Sequence[Choice]) -> None:
    room = around(rect.center, min(rect.w, 175 * len(choices)), rect.h)
    for place, choice in zip(row(room, len(choices)), choices, strict=True):
        button(ui, place, choice.label, choice.click, choice.colour, key=choice.key, tip=choice.tip)


def draw_bubble(
    canvas: Canvas, room: FRect, words: str, colour: str = YELLOW, hung: bool = False
) -> FRect:
    """A plate just large enough for its words: centred in `room`, or hung from its top."""
    style = canvas.filling(words, (room.w - 24, room.h - 10), bold(16, ink_on(colour)), _LEADING)
    lines = canvas.lines(words, room.w - 24, style)
    height = len(lines) * style.size * _LEADING
    rect = around(room.center, max(map(canvas.measure, lines)) + 28, height + 14)
    if hung:
        rect.top = room.y
    plate(canvas, rect, colour, 9)
    text = around(rect.center, room.w - 24, height)
    canvas.paragraph(words, text, style, "centre", middle=True, leading=_LEADING)
    return rect
