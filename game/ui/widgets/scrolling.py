"""A page taller than its frame: moved by the wheel, the keys, or the buttons on its bar."""

from functools import partial

import pygame
from pygame import FRect

from game.ui.gfx.theme import INK, SHADOW, STEEL
from game.ui.input.commands import PAGE_TURNS, command_of
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import button

_NOTCH = 70


class Scroll:
    def __init__(self, name: str = "scroll", offset: float = 0) -> None:
        self.offset = offset
        self._name = name
        self._window = self._most = 0.0

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._move(event.notches * _NOTCH)
        elif (command := command_of(event)) in PAGE_TURNS:
            self._move(self._window * 0.8 * PAGE_TURNS[command])
        else:
            return False
        return True

    def draw(self, ui: Frame, bar: FRect, window: float, height: float) -> float:
        """Draw the bar if `height` needs one, and return how far the page has moved up."""
        self._window, self._most = window, max(0.0, height - window)
        self._move(0)
        if not self._most:
            return 0
        track = bar.inflate(0, -2 * bar.w - 8)
        length = max(30, track.h * window / height)
        ui.spot(
            Hotspot((self._name, "track"), track, click=lambda: None, focusable=False, sound="")
        )
        if ui.controls.pressed == (self._name, "track"):
            self.offset = (ui.pointer.y - track.y - length / 2) / (track.h - length) * self._most
            self._move(0)
        top = track.y + (track.h - length) * self.offset / self._most
        ui.box(track.inflate(12 - track.w, 0), SHADOW, 6)
        ui.box(FRect(track.centerx - 6, top, 12, length), STEEL, 6, INK, 1.5)
        for icon, y, sign in (("up", bar.y, -1), ("down", bar.bottom - bar.w, 1)):
            step = partial(self._move, sign * window * 0.6)
            place = FRect(bar.x, y, bar.w, bar.w)
            button(ui, place, "", step, icon=icon, size=13, key=(self._name, icon))
        return self.offset

    def _move(self, by: float) -> None:
        self.offset = min(self._most, max(0.0, self.offset + by))
