"""A power's placemat: one card face up, two face down, and two deterrents."""

from collections import Counter

from pygame import FRect, Vector2

from game.core.zones import HIDDEN
from game.games.nuclear_war.decisions import card_step
from game.games.nuclear_war.rules.cards import BOMBERS, CARDS, POPULATION_CARDS, room
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Intercept, Plan
from game.games.nuclear_war.ui import faces
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.layout import FACE_UP, FIRST_DETERRENT, SLOTS, Panel
from game.games.nuclear_war.words import captions
from game.host.picker import Picker
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import dashed, glow, tag
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import EDGE, INK, MUTED, PAPER, SLATE, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Animator

DENOMINATIONS = sorted(set(POPULATION_CARDS))
_FACE_UP = "Face up"
VACANT = ""
"""Keeps a face-down slot open while its card is being replaced."""


def draw_placemat(
    ui: Frame, display: Display, picker: Picker, animator: Animator, seat: int
) -> None:
    panel = display.panel(seat)
    ui.box(FRect(panel.mat.x + 5, panel.mat.y, panel.mat.w - 10, panel.mat.h - 5), WELL, 9)
    if seat in display.census:
        _draw_census(ui, panel, display.census[seat])
        return
    ui.put(_slots(panel.rect.size, panel.large), panel.rect.center)
    _draw_face_down(ui, display, seat, readable=seat == display.viewer and not animator.busy)
    _draw_face_up(ui, display, seat)
    _draw_deterrents(ui, display, picker, animator, seat)


def _label(canvas: Canvas, panel: Panel, under: FRect, words: str, colour: str = MUTED) -> None:
    if panel.captioned:
        y = panel.slot(FACE_UP).bottom + (13 if panel.tall else 9)
        canvas.text(words, (under.centerx, y), bold(13, colour), "centre")
    elif colour != MUTED and words != _FACE_UP:
        tag(canvas, words, (under.centerx, under.bottom - 6), INK, ink=colour)


def _draw_census(ui: Frame, panel: Panel, values: list[int]) -> None:
    for millions, copies in Counter(values).items():
        number = DENOMINATIONS.index(millions)
        ui.put(faces.population(millions), *panel.pose(number))
        _label(ui, panel, panel.slot(number), f"× {copies}", PAPER)


def _slots(size: tuple[float, float], large: bool) -> Sprite:
    """The markings of an empty placemat, for a panel of this size."""

    def paint(canvas: Canvas) -> None:
        panel = Panel(FRect((0, 0), size), large)
        for number in range(SLOTS):
            dashed(canvas, panel.slot(number).inflate(-2, -2), SLATE, 6, 1.5)
            if number >= FIRST_DETERRENT:
                canvas.icon("shield", panel.slot(number).center, 18, EDGE)
        for number, words in enumerate(("Next", "Then"), start=1):
            _label(canvas, panel, panel.slot(number), words)
        _label(canvas, panel, panel.deterrents.inflate(0, -6), "Deterrents")
        between = (panel.queue.right + panel.deterrents.left) / 2
        canvas.fill(FRect(between - 0.5, panel.queue.y + 3, 1, panel.queue.h + 8), EDGE)

    return Sprite(("placemat", large), size, paint)


def _draw_face_down(ui: Frame, display: Display, seat: int, readable: bool) -> None:
    cards = display.state.seats[seat].face_down
    plans = [f"{plan.text}." for plan in forecast(display.state, seat)] if readable else []
    for index, card in enumerate(cards):
        if card == VACANT:
            continue
        ui.put(faces.laid(card), *display.panel(seat).card_pose("face_down", index, len(cards)))
        if card != HIDDEN:
            tip = plans[index] if plans else "Face down."
            area = display.panel(seat).slot(index + 1)
            ui.spot(Hotspot(("laid", seat, index), area, tip=tip, closeup=faces.closeup(card)))


def _draw_face_up(ui: Frame, display: Display, seat: int) -> None:
    panel, cards = display.panel(seat), display.state.seats[seat].face_up
    area, fresh = panel.slot(FACE_UP), display.turned == seat
    part_spent = len(cards) > 1 and cards[0] in BOMBERS and not fresh
    label = (f"{room(cards)} left", YELLOW) if part_spent else (_FACE_UP, PAPER)
    if not cards:
        _label(ui, panel, area, *label)
        return
    top, under = (cards[-1], cards[0]) if fresh else (cards[0], cards[-1])
    if len(cards) > 1:
        ui.put(faces.small(under), Vector2(area.center) - (2, 7 if panel.tall else 3), area.w, -7)
    ui.put(faces.small(top), area.center, area.w)
    _label(ui, panel, area, *label)
    tip = captions.BOMBER_TIP.format(card=CARDS[top].name, megatons=room(cards)) * part_spent
    ui.spot(Hotspot(("face up", seat), area, tip=tip, closeup=faces.closeup(top)))


def _draw_deterrents(
    ui: Frame, display: Display, picker: Picker, animator: Animator, seat: int
) -> None:
    usable = (
        picker.decision
        and seat == display.viewer
        and isinstance(display.question, Plan | Intercept)
    )
    cards = display.state.seats[seat].deterrents
    for number in range(FIRST_DETERRENT + len(cards), SLOTS):
        empty = display.panel(seat).slot(number)
        ui.spot(
            Hotspot(
                ("no deterrent", seat, number), empty, tip=captions.DETERRENT_TIP, focusable=False
            )
        )
    for index, card in enumerate(cards):
        key, area = ("deterrent", seat, index), display.panel(seat).slot(FIRST_DETERRENT + index)
        lifts = card_step(display.state, seat, card, shown=True) if usable else None
        ui.spot(Hotspot(key, area, lifts=lifts, closeup=faces.closeup(card)))
        if ui.is_held(key) or (picker.selected and display.lifted == key):
            glow(ui, area, 6)
        if not (ui.is_held(key) and ui.controls.dragging):
            at = animator.glide(("shown", seat, card, cards[:index].count(card)), area.center)
            ui.put(faces.small(card), at, area.w)
