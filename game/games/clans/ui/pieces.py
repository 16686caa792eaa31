"""A card at rest, wherever it lies."""

from collections.abc import Hashable

from game.core.zones import HIDDEN
from game.games.clans.ui import faces
from game.games.clans.ui.layout import card_area
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.decor import dashed
from game.ui.gfx.theme import AQUA, INK, STEEL, YELLOW
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose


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
        ui.spot(
            Hotspot(
                key, card_area(pose), click, tip=tip, closeup=faces.closeup(card), focusable=False
            )
        )


def draw_eye(canvas: Canvas, pose: Pose) -> None:
    """Marks a card that lies face down, and is shown only because the viewer knows it."""
    corner = card_area(pose).move(-4, 3).topright
    canvas.disc(corner, 8, AQUA, INK, 1.5)
    canvas.icon("eye", corner, 11, INK)


def draw_gap(canvas: Canvas, pose: Pose, fighting: bool = False) -> None:
    dashed(canvas, card_area(pose), YELLOW if fighting else STEEL, pose.width / 9 + 2)
    if fighting:
        canvas.icon("sword", pose.at, pose.width * 0.55, YELLOW)
