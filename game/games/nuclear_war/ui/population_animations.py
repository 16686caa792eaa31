"""People who vanish, are born, or move to another power."""

import math
from typing import TYPE_CHECKING

from pygame import Vector2

from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA
from game.games.nuclear_war.rules.events import PopulationChanged
from game.games.nuclear_war.ui import population_figures, sky
from game.games.nuclear_war.ui.show import TICK, shares
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import GREEN, PINK, RED, WHITE, lighter
from game.ui.table import effects
from game.ui.table.animator import Script, ease, span

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable


def kills(event: PopulationChanged) -> bool:
    """Not people who move to another power, nor a house rule's levelling."""
    if event.cause in CARDS:
        return event.change < 0 and CARDS[event.cause].effect not in ("steal", "give")
    return event.cause in ("backfire", "chain-reaction")


def change(table: "NuclearWarTable", event: PopulationChanged) -> Script:
    seat, card = event.seat, CARDS.get(event.cause)
    own, seconds = table.state.seats[seat], 0.7 if card or event.cause == "backfire" else 0.25
    if kills(event):
        table.show.scarred.add(seat)
    if event.change < 0 and not kills(event) and event.other is not None:
        table.sound("propaganda" if event.cause in PROPAGANDA else "steal")
        _emigrate(table, seat, event.other, -event.change)
    elif event.change < 0:
        table.sound("hit")
        _vanish(table, seat, event.total)
    else:
        table.sound("settler")
    figure = f"{event.change:+}M".replace("-", "−")
    colour = lighter(RED if event.change < 0 else GREEN, 0.25)
    effects.float_text(table.animator, figure, table.island(seat).at, colour, 36)
    before = own.population
    for share in shares(seconds):
        own.population = before + round(event.change * share)
        if seat in table.show.at_risk:
            table.show.at_risk[seat] = own.population - event.total
        yield TICK
    yield 0.6 if table.show.blast is not None and event.cause != "chain-reaction" else 0.1


def _vanish(table: "NuclearWarTable", seat: int, left: int) -> None:
    """The figures that are lost float up out of their rows."""
    each, rows = population_figures.millions_each(table.state), table.panel(seat).crowd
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


def _emigrate(table: "NuclearWarTable", origin: int, home: int, millions: int) -> None:
    way, walkers = sky.course(table, origin, home), min(12, millions + 1)
    figures = [
        population_figures.figure(table.colour(seat), outlined=True) for seat in (origin, home)
    ]

    def draw(canvas: Canvas, share: float) -> None:
        for number in range(walkers):
            start = 0.4 * number / walkers
            if 0 < (gone := ease(span(share, start, start + 0.6))) < 1:
                hop = Vector2(0, 8 * (number % 3 - 1) - 7 * abs(math.sin(gone * 14)))
                canvas.put(figures[gone > 0.5], way.at(gone) + hop, 19)

    effects.ripple(table.animator, way.end, 90, PINK)
    table.animator.show(draw, 1.3)
