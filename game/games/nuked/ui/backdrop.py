"""The middle of the table and the tray below it: piles, round, arrows and legend."""

from itertools import pairwise

from pygame import FRect, Vector2

from game.games.nuked.rules.state import State
from game.games.nuked.ui import faces
from game.games.nuked.ui.layout import Layout
from game.games.nuked.words import captions
from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.decor import arc_points, arrow, panel, plate
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, ORANGE, PAPER, PINK, lighter
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.parts import draw_pile
from game.ui.widgets.card_frames import bare

_LEGEND = (
    ("supply", "Supplies", AQUA),
    ("person", "Settlers", PINK),
    ("robot", "Robot", PINK),
    ("militia", "Militia", ORANGE),
)


def draw_piles(ui: Frame, layout: Layout, state: State, browse: Action) -> FRect:
    """Returns the place of the FATE pile."""
    deck, discards, fate = layout.piles
    draw_pile(ui, deck, faces.BACK, len(state.deck), "Draw")
    top = state.discards[-1] if state.discards else ""
    face = bare(faces.face(top)) if top else None
    area = draw_pile(ui, discards, face, len(state.discards), "Discard")
    if top:
        ui.spot(Hotspot("discards", area, None if ui.held else browse, closeup=faces.closeup(top)))
    area = draw_pile(ui, fate, faces.FATE_BACK, len(state.fate), "" if layout.at_home else "FATE")
    last = faces.closeup(state.fate_discards[-1]) if state.fate_discards else None
    tip = captions.LAST_FATE if last else captions.FATE_TIP
    ui.spot(Hotspot("fate", area, tip=tip, closeup=last))
    return area


def draw_round(canvas: Canvas, rect: FRect, state: State) -> None:
    number, goal = captions.round_number(state), captions.GOAL.format(goal=state.options.goal)
    if rect.h < 40:
        words = [Span(number, slab(14)), Span(f"  ·  {goal}", bold(14, lighter(PINK)))]
        canvas.box(around(rect.center, canvas.measure(words) + 28, rect.h), INK, 8)
        canvas.text(words, rect.center, align="centre")
        return
    plate(canvas, rect, INK)
    canvas.text(number, (rect.centerx, rect.y + 24), slab(22), "centre", rect.w - 16)
    canvas.text(goal, (rect.centerx, rect.y + 50), bold(14, lighter(PINK)), "centre")


def draw_turn_order(canvas: Canvas, layout: Layout) -> None:
    """Chevrons between neighbours in the ring, and an arrow at each end of it."""
    for one, other in pairwise([*layout.panels, layout.panels[0]]):
        if one.rect.y == other.rect.y:
            at = Vector2((one.rect.centerx + other.rect.centerx) / 2, one.header.centery)
            canvas.disc(at, 11, PAPER, INK)
            canvas.icon("right" if other.rect.x > one.rect.x else "left", at, 12, INK)
    top, bottom = layout.middle.y + 8, layout.middle.bottom - 8
    left, right = layout.middle.x + 28, layout.middle.right - 28
    arrow(canvas, arc_points((left, bottom), (left, top), 17), PAPER, 4)
    arrow(canvas, arc_points((right, top), (right, bottom), 17), PAPER, 4)


def draw_legend(canvas: Canvas, rect: FRect, warmonger: bool) -> None:
    panel(canvas, rect)
    for number, (icon, word, colour) in enumerate(_LEGEND[: 3 + warmonger]):
        x, y = rect.x + 21 + number // 2 * 92, rect.centery + (number % 2 - 0.5) * 27
        canvas.icon(icon, (x, y), 16, colour)
        canvas.text(word, (x + 14, y), bold(14))
    note = FRect(rect.x + 184, rect.y, rect.w - 192, rect.h)
    canvas.paragraph(captions.READ_A_CARD, note, plain(14, MUTED), middle=True)
