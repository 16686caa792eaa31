"""The card back and the scenery that the player has chosen from their rewards."""

from dataclasses import dataclass

from game.ui.gfx.cache import SURFACES
from game.ui.gfx.canvas import Canvas, Sprite


@dataclass
class Decorations:
    card_back: str = ""
    scenery: str = ""
    portraits: tuple[str, ...] = ()
    """Those earned, which set-up offers beside the usual ones."""

    def choose(self, card_back: str, scenery: str) -> None:
        if (card_back, scenery) != (self.card_back, self.scenery):
            self.card_back, self.scenery = card_back, scenery
            # They are painted into other pictures, whose keys do not name them.
            SURFACES.clear()


DECORATIONS = Decorations()


def replaceable(back: Sprite) -> Sprite:
    """A game's own card back, which gives way to a chosen one."""

    def paint(canvas: Canvas) -> None:
        if DECORATIONS.card_back:
            canvas.art(f"backs/{DECORATIONS.card_back}", canvas.bounds)
        else:
            back.paint(canvas)

    return Sprite(("replaceable", back.key), back.size, paint)
