"""The screen for a final retaliation: warheads and carriers to pair, and the salvo so far."""

from functools import partial

from pygame import FRect

from game.core.decision import Ref
from game.games.nuclear_war.rules.cards import BOMBERS, CARDS, CARRIERS, MEGATONS, WARHEADS
from game.games.nuclear_war.rules.retaliation import fleet, pairings
from game.games.nuclear_war.rules.state import FULL_HAND
from game.games.nuclear_war.ui import faces
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.drop_targets import Choose
from game.games.nuclear_war.ui.layout import Layout
from game.games.nuclear_war.ui.reference_charts import draw_sheet
from game.games.nuclear_war.words import captions
from game.host.picker import Picker
from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.decor import arrow, dashed, glow, hazard, row, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import DEEP_RED, INK, PAPER, SLATE, SOFT_INK, STEEL, WELL, YELLOW, faded
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.widgets.card_frames import FULL, dimmed
from game.ui.widgets.text_fitting import if_cut

_WARHEADS, _CARRIERS = (sorted(kind, key=MEGATONS.__getitem__) for kind in (WARHEADS, CARRIERS))


def _rack(layout: Layout, card: str) -> FRect:
    bench = around(layout.hand.center, 1230, FULL[1])
    left, right = row(bench, 2, 116)
    half, kind = (left, _WARHEADS) if card in WARHEADS else (right, _CARRIERS)
    return around(row(half, len(kind), 0)[kind.index(card)].center, *FULL)


def pose_of(layout: Layout, card: str) -> Pose:
    return Pose(_rack(layout, card).center, FULL[0])


def draw_armoury(ui: Frame, display: Display, picker: Picker, choose: Choose) -> None:
    bench = display.layout.hand.inflate(8, 2).move(0, -2)
    ui.box(bench, WELL, 12)
    hazard(ui, bench, 6)
    x, y = bench.center
    ui.text("LOAD", (x, y - 32), slab(21, YELLOW), "centre")
    arrow(ui, [(x - 38, y), (x - 20, y), (x + 42, y)], YELLOW, 9)
    ui.text("then aim", (x, y + 34), bold(17), "centre")
    for card in _WARHEADS:
        _draw_warhead(ui, display, card, liftable=picker.decision is not None)
    for card in _CARRIERS:
        _draw_carrier(ui, display, card, picker, choose)


def _draw_empty(canvas: Canvas, rect: FRect, card: str) -> None:
    dashed(canvas, rect, SLATE)
    canvas.text(
        f"No {CARDS[card].name}".removesuffix(" Warhead"), rect.center, bold(15, STEEL), "centre"
    )


def _draw_warhead(ui: Frame, display: Display, card: str, liftable: bool) -> None:
    rect, key = _rack(display.layout, card), Ref("warhead", card=card)
    copies = display.state.seats[display.actor].cards.count(card)
    if not copies:
        _draw_empty(ui, rect, card)
        return
    ui.spot(Hotspot(key, rect, lifts=key if liftable else None, closeup=faces.closeup(card)))
    if ui.is_held(key):
        glow(ui, rect)
    usable = any(card in pair for pair in pairings(display.state, display.actor))
    ui.put(faces.full(card) if usable else dimmed(faces.full(card)), rect.center)
    tag(ui, f"× {copies}", (rect.right - 9, rect.y + 52), PAPER, "right", 16)


def _draw_carrier(ui: Frame, display: Display, card: str, picker: Picker, choose: Choose) -> None:
    rect, key = _rack(display.layout, card), Ref("carrier", card=card)
    spaces = [craft.room for craft in fleet(display.state, display.actor) if craft.carrier == card]
    if not spaces:
        _draw_empty(ui, rect, card)
        return
    loaded = picker.taken[0].card if key in picker.taken else None
    lifts = None if loaded is None else Ref("aim", card=card)
    ui.spot(Hotspot(key, rect, lifts=lifts, closeup=faces.closeup(card)))
    offered, fits = ui.held is not None and ui.held.kind == "warhead", False
    if offered:
        fits = bool(picker.options(ui.held, key))
        ui.target(key, rect, partial(choose, ui.held, key), fits)
    if fits or loaded:
        glow(ui, rect)
    ui.put(dimmed(faces.full(card)) if offered and not fits else faces.full(card), rect.center)
    tag(ui, f"× {len(spaces)}", (rect.right - 9, rect.y + 52), PAPER, "right", 16)
    if card in BOMBERS:
        left = captions.BOMBER_ROOM.format(megatons=max(spaces))
        tag(ui, left, (rect.centerx, rect.y + 122), YELLOW)
    if loaded:
        ui.put(faces.small(loaded), (rect.x + 38, rect.y + 78), 58, -8)


def draw_salvo(ui: Frame, display: Display, deciding: bool) -> None:
    """The launches announced so far and, for their owner, those that are suggested."""
    launches = [(each.carrier, each.warhead, each.target, True) for each in display.state.attacks]
    if display.in_armoury and deciding:
        launches += [(it.carrier, it.card, it.target or 0, False) for it in display.suggestion]
    rect = display.layout.chart
    places = draw_sheet(ui, rect, "The salvo", DEEP_RED, min(FULL_HAND, max(7, len(launches))))
    for place, (carrier, warhead, target, firm) in zip(places, launches, strict=False):
        size, y = min(36, place.h - 4), place.centery
        for number, card in enumerate((carrier, warhead)):
            ui.put(faces.thumbnail(card), (place.x + 4 + size * (0.5 + number * 0.9), y), size)
        left = place.x + size * 1.9 + 10
        width = place.right - left - 4
        title = f"{CARDS[carrier].name}, {MEGATONS[warhead]} Mt"
        ui.text(title, (left, y - 8), bold(15, INK), width=width)
        aim, style = captions.AIMED_AT.format(name=display.names.of[target]), plain(14, SOFT_INK)
        if tip := if_cut(ui, aim, style, width):
            ui.spot(Hotspot(("aim", place.y), place, tip=tip, focusable=False))
        ui.text(aim, (left, y + 8), style, width=width)
        if not firm:
            ui.box(place, faded(PAPER, 0.2), 0)
            dashed(ui, place.inflate(-2, -2), SOFT_INK, 6, 1.2)
    if not all(firm for *_, firm in launches):
        tag(ui, captions.SUGGESTION, (rect.centerx, rect.bottom - 3), YELLOW)
