"""The system's window: where it opens, and where it is left."""

import os
import sys
from collections.abc import Sequence

import pygame
from pygame import Event, Rect

from game.storage.window import Placement
from game.ui import desktop
from game.ui.desktop import Borders
from game.ui.gfx import raster
from game.ui.gfx.canvas import LAYOUT
from game.ui.input.frame import scale_for

TITLE = "Nuke Night"
WINDOW_CLASS = "NukeNight"
_SMALLEST = (640, 400)
_USUAL_BORDERS = Borders(top=38, left=0, bottom=0, right=0)
_SETTLING_SECONDS = 0.5
_SHOWING_EVENTS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
_PLACING_EVENTS = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, *_SHOWING_EVENTS)


def opening_rect(left_at: Rect | None, areas: Sequence[Rect], borders: Borders) -> Rect:
    """Where it was left, moved and shrunk until its frame is inside one display's work area."""

    def overlap(area: Rect) -> int:
        shared = area.clip(left_at or Rect())
        return shared.w * shared.h

    area, (top, left, bottom, right) = max(areas, key=overlap), borders
    room = Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
    if left_at is None:
        fit = scale_for(room.size)
        scale = fit if fit <= 1 else max(1, fit * 0.8)
        size = round(LAYOUT[0] * scale), round(LAYOUT[1] * scale)
    else:
        size = min(left_at.w, room.w), min(left_at.h, room.h)
    rect = Rect(0, 0, max(size[0], _SMALLEST[0]), max(size[1], _SMALLEST[1]))
    if left_at is not None and overlap(area):
        rect.topleft = left_at.topleft
    else:
        rect.center = room.center
    rect.clamp_ip(room)
    rect.top = max(rect.top, room.top)  # On a tiny display, the title bar stays in reach.
    return rect


class Window(pygame.Window):
    def __init__(self, placement: Placement, size: tuple[int, int] | None = None) -> None:
        """With a `size` it opens at just that, in the middle of the display."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = WINDOW_CLASS
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        # Or Windows hides the list from which Chinese and Japanese words are picked.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        pygame.display.init()
        self.minimised = False
        self._unsettled = 0.0
        if size is None:
            self._open_at(placement)
        else:
            super().__init__(TITLE, size, resizable=True, allow_high_dpi=True)
            self._placement = Placement()
        self.minimum_size = _SMALLEST
        self.get_surface()  # Pictures are converted to its format.
        # On a Mac this sets the Dock's icon, and the download has a far larger one of its own.
        if sys.platform != "darwin":
            self.set_icon(raster.picture("app/icon", (64, 64)))
        pygame.key.stop_text_input()

    def _open_at(self, placement: Placement) -> None:
        left_at, areas = Rect(placement.rect) if placement.rect else None, desktop.work_areas()
        rect = opening_rect(left_at, areas, _USUAL_BORDERS)
        super().__init__(TITLE, rect.size, rect.topleft, resizable=True, allow_high_dpi=True)
        # This may make the window anew. Only then can its frame be measured.
        self.get_surface()
        pygame.event.pump()
        rect = opening_rect(left_at, areas, desktop.borders_of(self) or _USUAL_BORDERS)
        if self.size != rect.size:
            self.size = rect.size
        if self.position != rect.topleft:
            self.position = rect.topleft
        self._placement = Placement((rect.x, rect.y, rect.w, rect.h), placement.maximised)
        if placement.maximised:
            self.maximize()

    def show_full_screen(self, on: bool) -> None:
        if on:
            self.set_fullscreen(desktop=True)
        else:
            self.set_windowed()

    def follow(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, *_SHOWING_EVENTS):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        if event.type in _PLACING_EVENTS:
            self._unsettled = _SETTLING_SECONDS

    def wait(self, seconds: float) -> None:
        """A window can grow before it is called maximised, so its place is noted once it rests."""
        moved, self._unsettled = self._unsettled > 0, self._unsettled - seconds
        if moved and self._unsettled <= 0:
            self._note_place()

    def placement(self) -> Placement:
        if self._unsettled > 0:
            self._note_place()
        return self._placement

    def _note_place(self) -> None:
        state = desktop.state_of(self)
        if state == "normal":
            self._placement = Placement((*self.position, *self.size))
        elif state == "maximised":
            self._placement = Placement(self._placement.rect, maximised=True)
