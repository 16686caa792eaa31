"""The viewer's hand, kept in order."""

from collections.abc import Sequence

from game.games.nuclear_war.rules.cards import CARDS
from game.games.nuclear_war.ui import faces
from game.ui.input.frame import Frame
from game.ui.table.hand import Hand, dragged_pose, draw_dragged


class SortedHand(Hand):
    def show(self, cards: Sequence[str]) -> None:
        """Like cards lie together, in the order of the card list."""
        super().show(cards)
        self._slots.sort(key=lambda slot: list(CARDS).index(slot.card))

    def draw_dragged(self, ui: Frame) -> None:
        """Over a place to drop it, a card shrinks so that the preview can be read."""
        if ui.controls.dragging and ui.controls.aimed is not None and ui.held.kind == "hand":
            draw_dragged(ui, faces.small(ui.held.card), dragged_pose(ui, 52))
        else:
            super().draw_dragged(ui)
