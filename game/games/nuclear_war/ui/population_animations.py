"""People who vanish, are born, or move to another power."""

import math

from pygame import Vector2

from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA
from game.games.nuclear_war.rules.events import PopulationChanged
from game.games.nuclear_war.rules.state import State
from game.games.nuclear_war.ui import population_figures, sky
from game.games.nuclear_war.ui.display import TICK, Display, shares
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import GREEN, PINK, RED, WHITE, lighter
from game.ui.table import effects
from game.ui.table.animator import Script, ease, span
from game.ui.table.base import Table


def kills(event: PopulationChanged) -> bool:
    """Not people who move to another power, nor a house rule's levelling."""
    if event.cause in CARDS:
        return event.change < 0 and CARDS[event.cause].effect not in ("steal", "give")
    return event.cause in ("backfire", "chain-reaction")


def change(table: Table[State], display: Display, event: PopulationChanged) -> Script:
    seat, card = event.seat, CARDS.get(event.cause)
    arriving = event.change > 0 and event.other is not None
    slowly = (card and not arriving) or event.cause == "backfire"
    own, seconds = table.state.seats[seat], 0.7 if slowly else 0.25
    if kills(event):
        display.scarred.add(seat)
    if event.change < 0 and not kills(event) and event.other is not None:
        table.sound("propaganda" if event.cause in PROPAGANDA else "steal")
        _emigrate(table, display, seat, event.other, -event.change)
    elif event.change < 0:
        table.sound("hit")
        _vanish(table, display, seat, event.total)
    else:
        table.sound("settler")
    figure = f"{event.change:+}M".replace("-", "−")
    colour = lighter(RED if event.change < 0 else GREEN, 0.25)
    effects.float_text(table.animator, figure, display.island(seat).at, colour, 36)
    before = own.population
    for share in shares(seconds):
        own.population = before + round((event.total - before) * share)
        if seat in display.at_risk:
            display.at_risk[seat] = own.population - event.total
        yield TICK
    yield 0.6 if display.blast is not None and event.cause != "chain-reaction" else 0.1


def _vanish(table: Table[State], display: Display, seat: int, left: int) -> None:
    """The figures that are lost float up out of their rows."""
    each, rows = population_figures.millions_each(table.state), display.panel(seat).crowd
    lost = range(max(0, left) // each, math.ceil(table.state.seats[seat].population / each))
    ghost = population_figures.figure(WHITE, outlined=True)

    def draw(canvas: Canvas, share: float) -> None:
        for order, number in enumerate(reversed(lost)):
            start = 0.45 * order / len(lost)
            if 0 < (way := span(share, start, start + 0.55)) < 1:
                drift = Vector2(5 * math.sin(way * 7 + number), -46 * way)
                at = population_figures.standing_place(rows, number) + drift
                canvas.put_moving(ghost, at, 14 + 5 * way, opacity=1 - way**3)

    table.animator.show(draw, 1.4)


def _emigrate(table: Table[State], display: Display, origin: int, home: int, millions: int) -> None:
    way, walkers = sky.course(display, origin, home), min(12, millions + 1)
    figures = [
        population_figures.figure(display.colour(seat), outlined=True) for seat in (origin, home)
    ]

    def draw(canvas: Canvas, share: float) -> None:
        for number in range(walkers):
            start = 0.4 * number / walkers
            if 0 < (gone := ease(span(share, start, start + 0.6))) < 1:
                hop = Vector2(0, 8 * (number % 3 - 1) - 7 * abs(math.sin(gone * 14)))
                canvas.put(figures[gone > 0.5], way.at(gone) + hop, 19)

    effects.ripple(table.animator, way.end, 90, PINK)
    table.animator.show(draw, 1.3)
