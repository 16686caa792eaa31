"""The viewer's hand: a fan of cards that can be read, lifted and dragged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from game.ui.gfx.canvas import Sprite, around
from game.ui.gfx.decor import glow, tag
from game.ui.gfx.theme import SHADOW, YELLOW
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Animator, Pose
from game.ui.widgets.card_frames import dimmed, height_for

_DRAGGED_SIZE = 0.8
_MARKED_RISE = 16


class Look(NamedTuple):
    """How one card of the hand appears and answers just now."""

    sprite: Sprite
    closeup: Sprite | None = None
    lifts: Any = None
    click: Action | None = None
    dim: bool = False
    label: str = ""
    """Raises the card and marks it, as chosen."""
    colour: str = YELLOW
    tip: str = ""


@dataclass
class _Slot:
    card: str
    serial: int
    pose: Pose | None = None
    dealt_with_others: bool = False
    parked: Pose | None = None


class Hand:
    """Its spots' keys are `(name, index)`. Call `show` before anything else in a frame."""

    def __init__(self, animator: Animator, name: str = "hand", tilt: float = 1.6) -> None:
        self.name = name
        self._animator, self._tilt = animator, tilt
        self._slots: list[_Slot] = []
        self._serials = count()
        self._chosen: list[_Slot] = []
        self._dragged: tuple[Sprite, Pose] | None = None

    @property
    def cards(self) -> list[str]:
        """In the order in which they are drawn."""
        return [slot.card for slot in self._slots]

    def show(self, cards: Sequence[str]) -> None:
        """Cards keep their places, and new ones join on the right."""
        new, kept = list(cards), []
        for slot in self._slots:
            if slot.card in new:
                new.remove(slot.card)
                kept.append(slot)
        self._slots = kept + [_Slot(card, next(self._serials), None, len(new) > 1) for card in new]
        self._dragged = None

    def resting(self, rect: FRect, width: float, index: int, cards: int) -> Pose:
        step = min(width + 6, (rect.w - width) / max(1, cards - 1))
        offset = index - (cards - 1) / 2
        sag = offset * offset * self._tilt * 0.9
        return Pose((rect.centerx + offset * step, rect.centery + sag), width, offset * self._tilt)

    def chosen(self, places: Sequence[int]) -> None:
        """Of equal cards, these are the ones about to leave. Lifting a card says the same."""
        self._chosen = [self._slots[index] for index in places]

    def park(self, pose: Pose | None = None) -> None:
        """The card being let go waits there, or at `pose`, instead of gliding back."""
        if self._dragged is not None:
            for slot in self._chosen:
                slot.parked = pose or slot.pose

    def unpark(self) -> None:
        for slot in self._slots:
            slot.parked = None

    def remove(self, card: str) -> Pose | None:
        """Take out a card, and say where it was last drawn."""
        copies = [slot for slot in self._slots if slot.card == card]
        if not copies:
            return None
        slot = next((slot for slot in copies if slot in self._chosen), copies[-1])
        self._slots.remove(slot)
        return slot.pose

    def draw(self, ui: Frame, rect: FRect, width: float, look: Callable[[int, str], Look]) -> None:
        fronted = []
        for index, slot in enumerate(self._slots):
            key, shown = (self.name, index), look(index, slot.card)
            rest = self.resting(rect, width, index, len(self._slots))
            area = around(rest.at, width, height_for(shown.sprite, width))
            rise = _MARKED_RISE * bool(shown.label)
            area.y -= rise
            spot = Hotspot(
                key, area, shown.click, shown.lifts, shown.tip, shown.closeup, sound="lift"
            )
            hovered = ui.spot(spot) and ui.held is None
            if ui.is_held(key):
                self._chosen = [slot]
            if ui.is_held(key) and ui.controls.dragging:
                self._drag(ui, slot, shown.sprite, width)
            elif slot.parked is not None:
                self._draw_card(ui, slot, shown._replace(label=""), slot.parked, 0, True)
            elif ui.is_held(key) or hovered:
                fronted.append((slot, shown, rest, ui.is_held(key)))
            else:
                self._draw_card(ui, slot, shown, rest, rise, bool(shown.label))
        for slot, shown, rest, held in fronted:
            marked = held or bool(shown.label)
            self._draw_card(ui, slot, shown, rest._replace(angle=0), 22 if marked else 12, marked)

    def draw_dragged(self, ui: Frame) -> None:
        if self._dragged is not None:
            draw_dragged(ui, *self._dragged)

    def _drag(self, ui: Frame, slot: _Slot, sprite: Sprite, width: float) -> None:
        slot.pose = dragged_pose(ui, width * _DRAGGED_SIZE)
        self._animator.place((self.name, slot.serial), slot.pose.at)
        self._dragged = (sprite, slot.pose)

    def _draw_card(
        self, ui: Frame, slot: _Slot, look: Look, rest: Pose, rise: float, marked: bool
    ) -> None:
        start = Vector2(rest.at) + (0, 120 * slot.dealt_with_others)
        at = self._animator.glide((self.name, slot.serial), Vector2(rest.at) - (0, rise), start)
        slot.pose = Pose(Vector2(at), rest.width, 0 if marked else rest.angle)
        area = around(at, rest.width, height_for(look.sprite, rest.width))
        if marked:
            glow(ui, area, 10, look.colour)
        ui.put(dimmed(look.sprite) if look.dim and not marked else look.sprite, *slot.pose)
        if look.label:
            tag(ui, look.label, (area.centerx, area.top - 2), look.colour)


def dragged_pose(ui: Frame, width: float) -> Pose:
    """Hanging below and beside the pointer, so that what it is aimed at stays in sight."""
    return Pose(ui.controls.pointer + (width * 0.36, width * 0.52), width, 5)


def draw_dragged(ui: Frame, sprite: Sprite, pose: Pose) -> None:
    shadow = around(pose.at, pose.width, height_for(sprite, pose.width)).move(7, 10)
    ui.box(shadow, SHADOW, 12)
    ui.put(sprite, *pose)
