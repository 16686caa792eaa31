"""Events that follow from a key's press, and that the person did not mean."""

import pygame
from pygame import Event

from game.ui.input.commands import is_shortcut
from game.ui.input.keyboard_layouts import unshifted_character


class StrayEvents:
    def __init__(self) -> None:
        self._held: Event | None = None

    def is_stray(self, event: Event) -> bool:
        """It must be asked about every event."""
        held = self._held
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._held = event if event.type == pygame.KEYDOWN else None
        if held is None:
            return False
        if event.type == pygame.TEXTINPUT:
            # On X11, Ctrl with a letter that is not English also types the letter.
            own = unshifted_character(held)
            return is_shortcut(held) and not own.isascii() and event.text.lower() == own
        # A held key repeats once more after it has closed a text field. A posted event, which
        # has no window, is never a repeat.
        again = event.type == pygame.KEYDOWN and event.key == held.key
        return again and bool(getattr(event, "window", None)) and not any(pygame.key.get_repeat())
