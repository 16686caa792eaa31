"""A power's placemat: one card face up, two face down, and two deterrents."""

from collections import Counter
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.core.zones import HIDDEN
from game.games.nuclear_war.rules.cards import BOMBERS, CARDS, POPULATION_CARDS, room
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Intercept, Plan
from game.games.nuclear_war.rules.table_actions import face_down
from game.games.nuclear_war.ui import faces
from game.games.nuclear_war.ui.choices import Lifted
from game.games.nuclear_war.ui.layout import FACE_UP, FIRST_DETERRENT, SLOTS, Panel
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import dashed, glow
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import EDGE, MUTED, PAPER, SLATE, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable

DENOMINATIONS = sorted(set(POPULATION_CARDS))
VACANT = ""
"""Keeps a face-down slot open while its card is being replaced."""
_DETERRENT_TIP = "A card dragged here is on show, to scare the rivals. It can still be used."


def draw_placemat(ui: Frame, table: "NuclearWarTable", seat: int) -> None:
    panel = table.panel(seat)
    ui.box(FRect(panel.mat.x + 5, panel.mat.y, panel.mat.w - 10, panel.mat.h - 5), WELL, 9)
    if seat in table.show.census:
        _draw_census(ui, panel, table.show.census[seat])
        return
    ui.put(_slots(panel.rect.size), panel.rect.center)
    _draw_face_down(ui, table, seat)
    _draw_face_up(ui, table, seat)
    _draw_deterrents(ui, table, seat)


def _label(canvas: Canvas, panel: Panel, under: FRect, words: str, colour: str = MUTED) -> None:
    gap = 13 if panel.roomy else 9
    canvas.text(words, (under.centerx, under.bottom + gap), bold(13, colour), "centre")


def _draw_census(ui: Frame, panel: Panel, values: list[int]) -> None:
    for millions, copies in Counter(values).items():
        number = DENOMINATIONS.index(millions)
        ui.put(faces.population(millions), *panel.pose(number))
        _label(ui, panel, panel.slot(number), f"× {copies}", PAPER)


def _slots(size: tuple[float, float]) -> Sprite:
    """The markings of an empty placemat, for a panel of this size."""

    def paint(canvas: Canvas) -> None:
        panel = Panel(FRect((0, 0), size))
        for number in range(SLOTS):
            dashed(canvas, panel.slot(number).inflate(-2, -2), SLATE, 6, 1.5)
            if number >= FIRST_DETERRENT:
                canvas.icon("shield", panel.slot(number).center, 18, EDGE)
        for number, words in enumerate(("Next", "Then"), start=1):
            _label(canvas, panel, panel.slot(number), words)
        _label(canvas, panel, panel.deterrents.inflate(0, -6), "Deterrents")
        between = (panel.queue.right + panel.deterrents.left) / 2
        canvas.fill(FRect(between - 0.5, panel.queue.y + 3, 1, panel.queue.h + 8), EDGE)

    return Sprite("placemat", size, paint)


def _draw_face_down(ui: Frame, table: "NuclearWarTable", seat: int) -> None:
    cards = table.state.seats[seat].face_down
    readable = seat == table.viewer and not table.animator.busy
    plans = [f"{plan.text}." for plan in forecast(table.state, seat)] if readable else []
    for index, card in enumerate(cards):
        if card == VACANT:
            continue
        ui.put(faces.laid(card), *table.locate(face_down(seat), index))
        if card != HIDDEN:
            tip = plans[index] if plans else "Face down."
            area = table.panel(seat).slot(index + 1)
            ui.spot(Hotspot(("laid", seat, index), area, tip=tip, closeup=faces.closeup(card)))


def _draw_face_up(ui: Frame, table: "NuclearWarTable", seat: int) -> None:
    panel, cards = table.panel(seat), table.state.seats[seat].face_up
    area, fresh = panel.slot(FACE_UP), table.show.turned == seat
    part_spent = len(cards) > 1 and cards[0] in BOMBERS and not fresh
    label = (f"{room(cards)} left", YELLOW) if part_spent else ("Face up", PAPER)
    _label(ui, panel, area, *label)
    if not cards:
        return
    top, under = (cards[-1], cards[0]) if fresh else (cards[0], cards[-1])
    if len(cards) > 1:
        ui.put(faces.small(under), Vector2(area.center) - (2, 7 if panel.roomy else 3), area.w, -7)
    ui.put(faces.small(top), area.center, area.w)
    tip = f"The {CARDS[top].name} has room for {room(cards)} Mt more." if part_spent else ""
    ui.spot(Hotspot(("face up", seat), area, tip=tip, closeup=faces.closeup(top)))


def _draw_deterrents(ui: Frame, table: "NuclearWarTable", seat: int) -> None:
    question = table.state.question
    usable = bool(table.moves) and seat == table.viewer and isinstance(question, Plan | Intercept)
    cards = table.state.seats[seat].deterrents
    for number in range(FIRST_DETERRENT + len(cards), SLOTS):
        empty = table.panel(seat).slot(number)
        ui.spot(Hotspot(("no deterrent", seat, number), empty, tip=_DETERRENT_TIP, focusable=False))
    for index, card in enumerate(cards):
        key, area = ("deterrent", seat, index), table.panel(seat).slot(FIRST_DETERRENT + index)
        lifts = Lifted("deterrent", card, index) if usable else None
        ui.spot(Hotspot(key, area, lifts=lifts, closeup=faces.closeup(card)))
        doubted = table.choices.doubted is not None and table.choices.doubted[1] == lifts
        if ui.is_held(key) or doubted:
            glow(ui, area, 6)
        if not (ui.is_held(key) and ui.controls.dragging):
            at = table.animator.glide(("shown", seat, card, cards[:index].count(card)), area.center)
            ui.put(faces.small(card), at, area.w)
