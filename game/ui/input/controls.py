"""The pointer and the keyboard, turned into clicks, focus, and drag and drop.

A scene names its spots each time that it is drawn, and input goes to the spots last drawn.
Whatever can be dragged can also be lifted by a click or by Enter, and dropped the same way.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from pygame import FRect, Vector2

from game.ui.gfx.canvas import Point, Sprite

Action = Callable[[], object]
_DRAG_DISTANCE = 7
_HOVER_DELAY = 0.35
_NOT_POINTED_AT = float("-inf")
"""No tip is due for a spot that was just clicked, or that merely appeared under the pointer."""


@dataclass
class Hotspot:
    key: Hashable
    rect: FRect
    click: Action | None = None
    lifts: Any = None
    """What is held once this spot is lifted."""
    tip: str = ""
    closeup: Sprite | None = None
    """Shown large when the pointer or the focus rests here."""
    focusable: bool = True
    sound: str = "click"
    leading: bool = False
    """The obvious next thing to do, so the keyboard's focus goes to it when it appears."""

    label: str = ""
    """What it says, if it is a button."""

    @property
    def acts(self) -> bool:
        return self.click is not None or self.lifts is not None


@dataclass
class Target:
    key: Hashable
    rect: FRect
    drop: Action
    lit: bool
    """An unlit target takes drops too, to say why they are refused."""


class Controls:
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.spots: dict[Hashable, Hotspot] = {}
        self.targets: dict[Hashable, Target] = {}
        self.missed: Action | None = None
        """What a drop on no target does."""
        self.pointer = Vector2(-100, -100)
        self.focus: Hashable = None
        self.by_keyboard = False
        self.pressed: Hashable = None
        self.held: Hotspot | None = None
        self.dragging = False
        self.hovered: Hashable = None
        self.aimed: Hashable = None
        self._pressed_at = Vector2()
        self._leaders: list[Hashable] = []
        self._browsed: Hashable = None
        self._rested = 0.0
        self._play_sound = play_sound

    def begin_frame(self) -> None:
        self.spots, self.targets, self.missed = {}, {}, None

    def end_frame(self) -> bool:
        """Look again at what is under the pointer. True if that changes the picture."""
        before = (self.hovered, self.aimed, self.held, self.focus)
        if self.held is not None:
            source = self.spots.get(self.held.key)
            if source is None or source.lifts != self.held.lifts:
                self.cancel()
        self._keep_focus()
        self._point()
        if self.hovered != before[0] and not self.by_keyboard:
            self._rested = _NOT_POINTED_AT
        return before != (self.hovered, self.aimed, self.held, self.focus)

    def wait(self, seconds: float) -> bool:
        """True at the moment that a tip or a close-up falls due."""
        before, self._rested = self._rested, self._rested + seconds
        return before < _HOVER_DELAY <= self._rested

    @property
    def dwelt_on(self) -> Hotspot | None:
        ready = self._rested >= _HOVER_DELAY and self.held is None and self.pressed is None
        return self.spots.get(self.hovered) if ready else None

    @property
    def focus_rect(self) -> FRect | None:
        return self._stops().get(self.focus) if self.by_keyboard else None

    def cancel(self) -> bool:
        """Put back whatever is held. True if anything was."""
        was_held = self.held is not None
        if self.held is not None:
            self.focus = self.held.key
        self.held, self.dragging, self.pressed, self.aimed = None, False, None, None
        return was_held

    # The pointer

    def move(self, to: Point) -> None:
        if self._rested == _NOT_POINTED_AT and self.pointer.distance_to(to) > 1:
            self._rested = 0.0
        self.pointer, self.by_keyboard = Vector2(to), False
        spot = self.spots.get(self.pressed)
        far = self.pointer.distance_to(self._pressed_at) > _DRAG_DISTANCE
        if spot is not None and spot.lifts is not None and far and not self.dragging:
            self._lift(spot)
            self.dragging = True
        self._point()

    def press(self, at: Point) -> None:
        self.pressed, self.dragging = None, False
        self.move(at)
        self._pressed_at = Vector2(at)
        spot, target = self.spots.get(self.hovered), self.targets.get(self.aimed)
        acts = spot is not None and spot.acts
        if target is not None and (target.lit or not acts):
            self._drop(target.drop)
        elif acts:
            self.pressed = self.focus = self.hovered
        else:
            self.cancel()

    def release(self, at: Point, inside_window: bool) -> None:
        self.move(at)
        pressed, self.pressed = self.spots.get(self.pressed), None
        self._rested = _NOT_POINTED_AT
        if self.dragging:
            target = self.targets.get(self.aimed)
            if target is not None and inside_window:
                self._drop(target.drop)
            elif pressed is not None and pressed.key == self.hovered:
                self.dragging = False  # A shaky click still lifts the card.
            else:
                self._drop(self.missed if inside_window else None)
        elif pressed is not None and pressed.key == self.hovered:
            self._activate(pressed)

    # The keyboard

    def step_focus(self, step: int) -> None:
        keys = list(self._stops())
        if self.focus in keys:
            self._focus_on(keys[(keys.index(self.focus) + step * self.by_keyboard) % len(keys)])
        elif keys:
            self._focus_on(keys[0])

    def steer_focus(self, direction: Point, browsing: bool = False) -> None:
        """`browsing` also stops at what can only be read: tips and close-ups that Tab skips."""
        stops = self._stops()
        if browsing and self.held is None:
            stops |= {key: it.rect for key, it in self.spots.items() if it.tip or it.closeup}
        if not self.by_keyboard or self.focus not in stops:
            self.step_focus(1)
            return
        here, heading = Vector2(stops[self.focus].center), Vector2(direction)
        ahead = {
            key: offset.dot(heading) + 2.5 * abs(offset.cross(heading))
            for key, rect in stops.items()
            if (offset := rect.center - here).dot(heading) > 14
        }
        if ahead:
            self._browsed = min(ahead, key=ahead.__getitem__)
            self._focus_on(self._browsed)

    def confirm(self) -> bool:
        """Act on the focus, if it is showing."""
        if not self.by_keyboard or self.focus not in self._stops():
            return False
        if self.held is not None and self.focus in self.targets:
            self._drop(self.targets[self.focus].drop)
            return True
        spot = self.spots[self.focus]
        self._activate(spot)
        return spot.acts

    def _keep_focus(self) -> None:
        """It never falls on a button by chance, where Enter could make somebody's move."""
        leaders = [key for key, spot in self.spots.items() if spot.leading]
        new, self._leaders = [key for key in leaders if key not in self._leaders], leaders
        stops = self._stops()
        if self.held is not None:
            self.focus = self.focus if self.focus in stops else next(iter(stops), None)
        elif new:
            self.focus = new[0]
        elif self.focus not in stops:
            cards = (key for key in stops if self.spots[key].lifts is not None)
            self.focus = next(cards, next(iter(leaders), None))

    def _stops(self) -> dict[Hashable, FRect]:
        if self.held is not None:
            lit = {key: target.rect for key, target in self.targets.items() if target.lit}
            return lit or {key: target.rect for key, target in self.targets.items()}
        browsed = self._browsed if self.by_keyboard and self._browsed == self.focus else None
        stops = [spot for spot in self.spots.values() if spot.focusable or spot.key == browsed]
        stops.sort(key=lambda spot: (spot.lifts is None, spot.click is None))
        return {spot.key: spot.rect for spot in stops}

    def _focus_on(self, key: Hashable) -> None:
        self.focus, self.by_keyboard = key, True
        self._point()

    # Both

    def _point(self) -> None:
        if self.by_keyboard:
            hovered, self.aimed = self.focus, self.focus if self.focus in self.targets else None
        else:
            under = [spot for spot in self.spots.values() if spot.rect.collidepoint(self.pointer)]
            over = [each for each in self.targets.values() if each.rect.collidepoint(self.pointer)]
            over.sort(key=lambda target: target.lit)
            hovered = under[-1].key if under else None
            self.aimed = over[-1].key if over and self.held is not None else None
        if hovered != self.hovered:
            self.hovered, self._rested = hovered, 0.0

    def _lift(self, spot: Hotspot) -> None:
        self.held = spot
        self._play_sound("lift")

    def _activate(self, spot: Hotspot) -> None:
        if spot.click is not None:
            self.cancel()
            self._play_sound(spot.sound)
            spot.click()
        elif self.held is not None and self.held.key == spot.key:
            self.cancel()
        elif spot.lifts is not None:
            self._lift(spot)

    def _drop(self, action: Action | None) -> None:
        if action is not None:
            action()
        self.cancel()
