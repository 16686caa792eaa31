"""A scenario on one card: its rival, goal, twist and star goals."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.host.characters import CHARACTERS
from game.host.scenario import Scenario
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import halftone, sunburst, tag
from game.ui.gfx.fonts import Style, bold, italic, plain, slab
from game.ui.gfx.theme import (
    DEEP_AQUA,
    INK,
    PAPER,
    RED,
    SOFT_INK,
    WHITE,
    YELLOW,
    lighter,
    shade,
)
from game.ui.input.frame import Frame
from game.ui.screens.road.markers import draw_star, emblem
from game.ui.table import box_for
from game.ui.widgets.text_fitting import largest_fitting

WIDTH = 316
STAR_STEP = 35
_HEAD, _STAGE = 58, 128


def _stage(face: str, colour: str, size: tuple[float, float]) -> Sprite:
    def paint(canvas: Canvas) -> None:
        width, height = size
        sunburst(canvas, canvas.bounds, colour, lighter(colour, 0.18), 16)
        halftone(canvas, FRect(0, height * 0.55, width, height * 0.45), shade(colour))
        canvas.art(f"portraits/{face}", FRect(-10, 4, height * 1.15, height - 3), on_floor=True)

    return Sprite(("rival", face, colour), size, paint)


def draw_rival(ui: Frame, rect: FRect, scenario: Scenario, words: str, colour: str) -> None:
    face = scenario.rivals[0].portrait
    ui.put(_stage(face, colour, rect.size), rect.center)
    left = rect.x + rect.h * 1.04
    bubble = FRect(left, rect.y + 8, rect.right - left - 9, rect.h - 46)
    if words:
        x, y = bubble.x, bubble.centery + 8
        ui.polygon([(x + 4, y - 9), (x - 14, y + 4), (x + 4, y + 9)], WHITE, INK, 2.5)
        ui.box(bubble, WHITE, 11, INK, 2.5)
        ui.fill(FRect(x, y - 5, 4, 11), WHITE)
        _fit(ui, f"“{words}”", bubble.inflate(-18, -8), italic(rect.h // 7.5, INK), centred=True)
    name = FRect(bubble.x, rect.bottom - 32, bubble.w, 25)
    ui.box(name, INK, 7)
    ui.text(CHARACTERS[face].name, name.center, slab(15, YELLOW), "centre", name.w - 12)


def _fit(ui: Frame, words: str, rect: FRect, style: Style, centred: bool = False) -> None:
    style = largest_fitting(ui, words, style, rect.size, 1.14)
    with ui.clipped(rect.inflate(8, 4)):
        ui.paragraph(words, rect, style, "centre" if centred else "left", True, 1.14)


def draw_note(ui: Frame, rect: FRect, label: str, words: str, is_advice: bool = False) -> None:
    ui.box(rect, "#cdeee9" if is_advice else "#fbe3a1", 9, INK, 2.5)
    colour, icon = (DEEP_AQUA, "bulb") if is_advice else (RED, "warning")
    tag(ui, label, (rect.x + 10, rect.y), colour, "left", icon=icon)
    _fit(ui, words, FRect(rect.x + 11, rect.y + 11, rect.w - 20, rect.h - 15), bold(16, INK))


def draw_star_goals(
    ui: Frame, rect: FRect, scenario: Scenario, won: Collection[int], notes: Sequence[str] = ()
) -> None:
    for place, star in enumerate(scenario.stars):
        line = FRect(rect.x, rect.y + place * STAR_STEP, rect.w, STAR_STEP - 4)
        ui.box(line, WHITE, 9, "#d9c9a3", 2)
        draw_star(ui, (line.x + 19, line.centery), 26, place in won)
        end = line.right - 10
        if notes:
            end = ui.text(notes[place], (end, line.centery), bold(14, DEEP_AQUA), "right").x - 6
        ui.text(star.say, (line.x + 38, line.centery), bold(16, INK), width=end - line.x - 38)


def draw_card(
    ui: Frame,
    rect: FRect,
    scenario: Scenario,
    caption: str,
    colour: str,
    won: Collection[int],
    notes: Sequence[str] = (),
) -> FRect:
    """Returns the room that is left for buttons."""
    ui.box(rect, INK, 14)
    ui.box(FRect(rect.x + 3, rect.y + _HEAD, rect.w - 6, rect.h - _HEAD - 3), PAPER, 11)
    left, width = rect.x + 14, rect.w - 28
    ui.text(caption.upper(), (left, rect.y + 17), bold(13, lighter(colour, 0.3)), width=width)
    ui.text(scenario.title, (left, rect.y + 39), slab(24), width=width)
    stage = FRect(rect.x + 3, rect.y + _HEAD, rect.w - 6, _STAGE)
    draw_rival(ui, stage, scenario, scenario.says.greeting, colour)
    ui.fill(FRect(stage.bottomleft, (stage.w, 3)), INK)
    y = stage.bottom + 30
    ui.put(emblem(scenario.game), (left + 19, y), 40)
    ui.text(box_for(scenario.game).title, (left + 47, y - 9), slab(19, INK))
    facts = "{players} players · about {minutes} min" if scenario.minutes else "{players} players"
    facts = facts.format(players=scenario.players, minutes=scenario.minutes)
    ui.text(facts, (left + 47, y + 11), plain(14, SOFT_INK))
    ui.icon("flag", (left + 19, y + 45), 20, RED)
    _fit(ui, scenario.goal, FRect(left + 47, y + 25, width - 47, 40), bold(16, INK))
    y += 80
    if scenario.twist:
        draw_note(ui, FRect(left, y, width, 92), "THE TWIST", scenario.twist)
        y += 108
    if scenario.stars:
        ui.text("Star goals", (left, y), slab(16, INK))
        ui.text("Only a win earns them", (left + width, y), plain(14, SOFT_INK), "right")
        draw_star_goals(ui, FRect(left, y + 14, width, 0), scenario, won, notes)
        y += 18 + STAR_STEP * len(scenario.stars)
    return FRect(left, y, width, rect.bottom - 14 - y)
