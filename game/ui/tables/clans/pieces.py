"""A card at rest, wherever it lies."""

from collections.abc import Hashable

from game.core.zones import HIDDEN
from game.ui.canvas import Canvas
from game.ui.controls import Action, Spot
from game.ui.decor import dashed
from game.ui.frame import Frame
from game.ui.tables.clans import faces
from game.ui.tables.clans.layout import card_area
from game.ui.tables.stage import Pose
from game.ui.theme import AQUA, INK, STEEL, YELLOW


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
            Spot(key, card_area(pose), click, tip=tip, closeup=faces.closeup(card), focusable=False)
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
