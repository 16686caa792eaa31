"""A single card, wherever it lies or lands."""

from collections.abc import Hashable

from game.core.zones import DISCARDS, HIDDEN, Zone
from game.games.clans.rules.state import State
from game.games.clans.ui import faces
from game.games.clans.ui.layout import card_area
from game.games.clans.ui.tempo import FLIGHT
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.decor import dashed
from game.ui.gfx.theme import AQUA, INK, PANEL, STEEL, YELLOW
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table import effects
from game.ui.table.animator import Pose
from game.ui.table.base import Table


def draw_card(
    ui: Frame,
    key: Hashable,
    card: str,
    pose: Pose,
    goal: bool = False,
    tip: str = "",
    click: Action | None = None,
) -> None:
    """Resting the pointer on a known card shows it large."""
    ui.put(faces.sized(card, pose.width, goal), *pose)
    if card != HIDDEN:
        area, closeup = card_area(pose), faces.closeup(card)
        ui.spot(Hotspot(key, area, click, tip=tip, closeup=closeup, focusable=False))


def draw_eye(canvas: Canvas, pose: Pose) -> None:
    """Marks a card that lies face down, and is shown only because the viewer knows it."""
    corner = card_area(pose).move(-4, 3).topright
    canvas.disc(corner, 8, AQUA, INK, 1.5)
    canvas.icon("eye", corner, 11, INK)


def draw_gap(canvas: Canvas, pose: Pose, fighting: bool = False) -> None:
    dashed(canvas, card_area(pose), YELLOW if fighting else STEEL, pose.width / 9 + 2)
    if fighting:
        canvas.icon("sword", pose.at, pose.width * 0.55, YELLOW)


def toss(table: Table[State], card: str, start: Pose, zone: Zone) -> None:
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
