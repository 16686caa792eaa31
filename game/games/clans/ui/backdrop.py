"""The felt and its rim, the way that cards travel, and the corners' figures."""

from itertools import groupby

from pygame import FRect, Vector2

from game.games.clans.ui.display import Display
from game.games.clans.ui.layout import RIM_RADIUS, Layout
from game.games.clans.words import captions
from game.ui.gfx import landscapes, scenery
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import arrow, halftone, sunburst
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import INK, MUTED, PAPER, SHADOW, YELLOW


def draw_backdrop(canvas: Canvas, display: Display) -> None:
    layout, alarm = display.layout, display.turns_left is not None

    def paint(sheet: Canvas) -> None:
        sheet.surface.fill("#5c1d27" if alarm else scenery.NIGHT)
        scenery.rays(sheet, layout.field.center)
        sheet.box(layout.rim.inflate(26, 26).move(0, 7), SHADOW, RIM_RADIUS + 13)
        sheet.box(layout.rim.inflate(22, 22), "#7d4a2d", RIM_RADIUS + 11, INK, 3)
        sheet.put(_felt(layout.rim.size), layout.rim.center)
        _draw_directions(sheet, layout)
        console = layout.console.rect
        sheet.fill(console, "#3c4553")
        sheet.fill(FRect(0, console.y, console.w, 3), INK)
        sheet.fill(FRect(0, console.y + 3, console.w, 3), "#6d7887")
        scenery.dot_fade(sheet, console.centery, console.bottom, "#2e3541")

    scenery.backdrop(canvas, ("clans", len(layout.panels), layout.field.h, alarm), paint)
    _draw_corners(canvas, display)


def _felt(size: tuple[float, float]) -> Sprite:
    def paint(canvas: Canvas) -> None:
        bounds = canvas.bounds
        if not landscapes.paint_chosen(canvas, bounds.h * 0.68):
            sunburst(canvas, bounds, "#14545c", "#185f68", 22)
            halftone(canvas, FRect(0, bounds.h - 90, bounds.w, 90), "#0f444c", 8)
        canvas.keep_inside(bounds, RIM_RADIUS)
        canvas.box(bounds, None, RIM_RADIUS, INK, 3)

    return Sprite("felt", size, paint)


def _rim_points(rim: FRect) -> list[tuple[Vector2, Vector2]]:
    """Points a few units apart, clockwise from the bottom right, each with the way ahead."""
    inner, points = rim.inflate(-2 * RIM_RADIUS, -2 * RIM_RADIUS), []
    hubs = [Vector2(hub) for hub in (inner.bottomleft, inner.topleft, inner.topright)]
    last = Vector2(inner.bottomright)
    for side, hub in enumerate([*hubs, last]):
        steps = int(last.distance_to(hub) / 4)
        along = [(last.lerp(hub, step / steps), 0.0) for step in range(steps)]
        for at, turn in [*along, *((hub, step * 1.5) for step in range(60))]:
            out = Vector2(0, 1).rotate(90 * side + turn)
            points.append((at + out * (RIM_RADIUS + 5), out.rotate(90)))
        last = hub
    return points


def _draw_directions(canvas: Canvas, layout: Layout) -> None:
    bottom = layout.ticker.unionall(layout.toolbar).inflate(20, 30)
    taken = [bottom, *(panel.rect for panel in layout.panels)]
    points = _rim_points(layout.rim)
    for free, run in groupby(
        points, lambda at: not any(each.collidepoint(at[0]) for each in taken)
    ):
        gap = list(run)
        if free and len(gap) > 3:
            at, ahead = gap[len(gap) // 2]
            canvas.disc(at, 10, PAPER, INK, 2)
            tip = at + ahead * 3
            canvas.stroke(
                [tip + ahead.rotate(135) * 6, tip, tip + ahead.rotate(-135) * 6], INK, 2.5
            )
    home = layout.panels[0].rect
    arrow(canvas, [(home.right + x, home.y + 15) for x in (110, 44, 14)], PAPER, 3)
    canvas.text(captions.DIRECTION, (home.right + 122, home.y + 15), bold(15, MUTED))


def _draw_corners(canvas: Canvas, display: Display) -> None:
    state, right = display.state, canvas.bounds.right - 10
    last = state.round == state.last_round
    round_name = "Last round" if last else f"Round {state.round}"
    canvas.text(round_name, (10, 22), slab(21, YELLOW if last else PAPER, 2), width=125)
    canvas.text(f"{len(state.living)} still in", (11, 45), bold(15, MUTED))
    style = slab(17, YELLOW, 2) if display.turns_left else bold(16)
    calls = captions.countdown(display.turns_left) if state.winners is None else "Game over"
    canvas.text(calls, (right, 21), style, "right")
    facts = [f"Need {captions.goals(state.options.goals_to_call)}"]
    if limit := state.options.recycle_limit:
        facts.append(f"Recycles: {min(limit, state.recycles)} of {limit}")
    for number, fact in enumerate(facts):
        canvas.text(fact, (right, 41 + 18 * number), bold(14, MUTED), "right")
