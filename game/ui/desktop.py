"""What SDL knows about the desktop and a window on it, and pygame does not pass on."""

import ctypes
import sys
from ctypes import CDLL, byref, c_int, c_void_p
from functools import cache
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

State = Literal["normal", "maximised", "minimised", "full screen"]
_STATE_FLAGS: dict[State, int] = {"full screen": 0x01, "minimised": 0x40, "maximised": 0x80}
_WINDOWS_LIBRARY = "SDL2.dll"


class Borders(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


@cache
def _sdl() -> CDLL:
    """The copy that pygame has loaded. A download may hold a second, which knows no window."""
    if sys.platform == "win32":
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = c_void_p
        library = CDLL(_WINDOWS_LIBRARY, handle=loaded(_WINDOWS_LIBRARY))
    else:
        library = CDLL(pygame.display.__file__)  # Names are also found in what it links to.
    library.SDL_GetWindowFromID.restype = c_void_p
    return library


def _pointer(window: pygame.Window) -> c_void_p:
    return c_void_p(_sdl().SDL_GetWindowFromID(window.id))


def work_areas() -> list[Rect]:
    """Each display without its task bar, Dock or panels. The main display is first."""
    areas = []
    for display, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (c_int * 4)(0, 0, *size)
        _sdl().SDL_GetDisplayUsableBounds(display, bounds)
        areas.append(Rect(*bounds))
    return areas


def borders_of(window: pygame.Window) -> Borders | None:
    """`None` where the system does not say, as on a Mac."""
    sides = [c_int() for _ in Borders._fields]
    _sdl().SDL_GetWindowBordersSize(_pointer(window), *map(byref, sides))
    borders = Borders(*(side.value for side in sides))
    return borders if any(borders) else None


def state_of(window: pygame.Window) -> State:
    flags = _sdl().SDL_GetWindowFlags(_pointer(window))
    return next((state for state, flag in _STATE_FLAGS.items() if flags & flag), "normal")
