"""Where a lifted card can be dropped and whom it can be aimed at, with a preview of each."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.decision import Option, Ref
from game.games.nuclear_war.decisions import DETER, LAY, SLOTS, STOP, UNDETER
from game.games.nuclear_war.rules.state import Intercept, Replace
from game.games.nuclear_war.ui import sky
from game.games.nuclear_war.ui.display import HOVER, Display
from game.games.nuclear_war.ui.layout import FIRST_FACE_DOWN
from game.games.nuclear_war.words import previews
from game.host.picker import Picker
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, tag
from game.ui.gfx.theme import RED, YELLOW, faded
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame

Choose = Callable[..., None]
Note = tuple[str, str]
"""Words and a colour that take the place of the prompt's."""


def drop_area(display: Display, step: Ref) -> FRect | None:
    panel = display.panel(display.actor)
    if step == STOP:
        attack = display.state.attacks[0]
        return around(sky.course(display, attack.attacker, attack.target).at(HOVER), 170, 140)
    if step in SLOTS:
        return panel.slot(FIRST_FACE_DOWN + SLOTS.index(step))
    hand = display.layout.hand.inflate(-8, -16)
    return {LAY: panel.queue, DETER: panel.deterrents, UNDETER: hand}.get(step)


def draw_rivals(ui: Frame, display: Display, picker: Picker, choose: Choose) -> Note | None:
    note = None
    for seat, power in enumerate(display.state.seats):
        step, island, panel = Ref("seat", seat), display.island(seat), display.panel(seat)
        options, aim = picker.finished(step), partial(choose, step)
        plate = panel.header.union(panel.people)
        aimed = ui.spot(Hotspot(("panel", seat), plate, aim, focusable=False))
        aimed |= ui.spot(Hotspot(step, island.rect, aim, focusable=bool(options)))
        if ui.held is not None:
            aimed = ui.target(step, island.rect, aim, bool(options))
            aimed |= ui.target(("panel", seat), panel.rect, aim, bool(options))
        if not options:
            continue
        if aimed:
            glow(ui, panel.rect.inflate(-6, -6), 11, RED)
            sky.draw_dots(ui, sky.course(display, display.actor, seat))
            note = (options[0].preview, YELLOW)
        ui.put(sky.crosshair(), island.at, island.radius * (1.45 if aimed else 1))
        tag(ui, f"{power.population}M", island.at + (0, island.radius * 0.7), YELLOW, size=14)
    return note


def draw_places(
    ui: Frame, display: Display, picker: Picker, choose: Choose
) -> tuple[Note | None, Option | None]:
    """For the card that is held. Also returns the option that is being weighed up."""
    card, note = ui.held, None
    special: dict[type, list[Ref]] = {Intercept: [STOP], Replace: SLOTS}
    places = special.get(type(display.question), [LAY, DETER if card.kind == "hand" else UNDETER])
    planned = next(iter(picker.finished(card, LAY)), None)
    for place in places:
        area, options = drop_area(display, place), picker.finished(card, place)
        assert area is not None
        aimed = ui.target(place, area, partial(choose, card, place), bool(options))
        aimed |= ui.controls.aimed == ("schedule", place)
        if options:
            glow(ui, area.inflate(-4, -4), 8)
        if aimed and options:
            ui.box(area, faded(YELLOW, 0.2), 8)
            planned, note = options[0], (previews.of_card(place.kind, card.card), YELLOW)
        elif not options and (aimed or len(places) == 1):
            note = (picker.why_not(card, place), RED)
    return note, planned
