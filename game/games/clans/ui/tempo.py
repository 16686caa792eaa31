"""The more computers there are to wait for, the brisker their dealings with each other."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.core.zones import DISCARDS, Zone
from game.games.clans.ui import faces
from game.games.clans.ui.layout import ROOMY_SEATS, card_area
from game.games.clans.ui.pieces import draw_gap
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import PANEL
from game.ui.table import effects
from game.ui.table.animator import Pose

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable

FLIGHT = 0.35
_UNHURRIED_COMPUTERS = 4
_BRISKER_FOR_EACH_MORE = 0.04
_BRISKER_FOR_EACH_INCIDENT = 0.04
_ROUTINE = 0.5
_BRISKEST = 0.28
_BRISKEST_FOR_A_PERSON = 0.6


def _concerns_a_person(table: "ClansTable", seats: Iterable[int | None]) -> bool:
    return any(seat in table.client.people for seat in seats)


def tempo(table: "ClansTable", *seats: int | None) -> float:
    """The share of its usual time that an action among these seats takes."""
    extra = len(table.players) - len(table.client.people) - _UNHURRIED_COMPUTERS
    if extra <= 0:
        return 1
    impatience = _BRISKER_FOR_EACH_INCIDENT * table.incidents
    if _concerns_a_person(table, seats):
        return max(_BRISKEST_FOR_A_PERSON, 1 - impatience)
    return max(_BRISKEST, 1 - _BRISKER_FOR_EACH_MORE * extra - impatience)


def routine(table: "ClansTable", *seats: int | None) -> float:
    """The same, for a card that merely changes places, and so needs no time to be read."""
    usual = tempo(table, *seats)
    return usual if _concerns_a_person(table, seats) else min(usual, _ROUTINE)


def overlaps(table: "ClansTable", *seats: int | None) -> bool:
    """Whether play goes on while a card that moves among these seats is still in the air."""
    return len(table.players) > ROOMY_SEATS and not _concerns_a_person(table, seats)


def toss(table: "ClansTable", card: str, start: Pose, zone: Zone) -> None:
    """A flight that nothing waits for. Until it lands, its place is painted as it was."""
    end = table.locate(zone, 0)

    def draw_empty_place(canvas: Canvas, _: float) -> None:
        canvas.fill(card_area(end).inflate(2, 2), PANEL)
        draw_gap(canvas, end)

    if zone == DISCARDS and table.state.discards:
        effects.hold(table.animator, faces.sized(table.state.discards[-1], end.width), end, FLIGHT)
    elif zone.name == "table":
        table.animator.show(draw_empty_place, FLIGHT)
    effects.fly(table.animator, (faces.full(card),) * 2, start, end, FLIGHT)
