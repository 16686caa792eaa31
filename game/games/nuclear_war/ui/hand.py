"""The viewer's hand, kept in order and stamped with what each card would do."""

from collections.abc import Sequence

from game.core.match import AnyView
from game.games.nuclear_war.decisions import LAY, card_step, schedule
from game.games.nuclear_war.rules.cards import CARDS, WARHEADS
from game.games.nuclear_war.rules.state import Commit, Intercept, Plan, Replace
from game.games.nuclear_war.ui import faces
from game.games.nuclear_war.ui.display import Display
from game.host.picker import Picker
from game.ui.gfx.theme import GREEN, RED
from game.ui.input.frame import Frame
from game.ui.table.hand import Hand, Look, dragged_pose, draw_dragged


class SortedHand(Hand):
    def show(self, cards: Sequence[str]) -> None:
        """Like cards lie together, in the order of the card list."""
        super().show(cards)
        self._slots.sort(key=lambda slot: list(CARDS).index(slot.card))

    @property
    def dragging(self) -> bool:
        return self._dragged is not None

    def draw_dragged(self, ui: Frame) -> None:
        """Over a place to drop it, a card shrinks so that the preview can be read."""
        if self.dragging and ui.controls.aimed is not None:
            draw_dragged(ui, faces.small(ui.held.card), dragged_pose(ui, 52))
        else:
            super().draw_dragged(ui)


def card_look(display: Display, view: AnyView, picker: Picker, index: int, card: str) -> Look:
    look, question = Look(faces.full(card), faces.closeup(card)), display.question
    if picker.decision is None or not isinstance(question, Commit | Plan | Replace | Intercept):
        return look
    look = look._replace(lifts=card_step(display.state, question.seat, card, shown=False))
    if picker.selected is not None and display.lifted == ("hand", index):
        return look._replace(sprite=faces.stamped(card, "WASTED", RED))
    cards = Picker(picker.decision)
    if isinstance(question, Intercept):
        if cards.options(look.lifts):
            return look._replace(sprite=faces.stamped(card, "STOPS IT", GREEN))
        return look._replace(dim=True)
    for laying in cards.finished(look.lifts, LAY) if card in WARHEADS else ():
        prospect = schedule(view, question.seat, laying)[-1]
        if prospect.outcome == "attack" and not prospect.too_late:
            return look._replace(sprite=faces.stamped(card, "WILL FLY", GREEN))
    return look
