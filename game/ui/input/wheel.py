"""The wheel, and the trackpad, whose every flick sends dozens of events, for a second or so."""

import pygame
from pygame import Event

_GESTURE_GAP = 0.15
_NOTCHES_TO_TURN = 0.5
_MOST_NOTCHES, _NOTCHES_A_SECOND = 5.0, 15.0


class Wheel:
    def __init__(self) -> None:
        self._quiet = self._travel = 0.0
        self._turned = 0
        self._allowance = _MOST_NOTCHES

    def wait(self, seconds: float) -> None:
        self._quiet += seconds
        self._allowance = min(_MOST_NOTCHES, self._allowance + seconds * _NOTCHES_A_SECOND)
        if self._quiet >= _GESTURE_GAP:
            self._travel, self._turned = 0.0, 0

    def read(self, event: Event) -> Event:
        """The wheel's event as `notches` to scroll and `pages` to turn, both downwards.

        Scrolling has a top speed, and a gesture turns one page however long it runs on.
        """
        down = -getattr(event, "precise_y", event.y)
        sideways = abs(getattr(event, "precise_x", 0)) > abs(down)
        notches = max(-self._allowance, min(self._allowance, down))
        self._allowance -= abs(notches)
        self._quiet = 0.0
        return Event(pygame.MOUSEWHEEL, notches=notches, pages=0 if sideways else self._turn(down))

    def _turn(self, down: float) -> int:
        self._travel = down if down * self._travel < 0 else self._travel + down
        way = 1 if self._travel > 0 else -1
        if abs(self._travel) < _NOTCHES_TO_TURN or way == self._turned:
            return 0
        self._turned = way
        return way
