"""A line of text that can be typed or pasted into."""

from collections.abc import Callable, Hashable
from contextlib import suppress

import pygame
from pygame import Event, FRect

from game.storage.lineup import NAME_LENGTH, printable
from game.ui.controls import Spot
from game.ui.fonts import Style, slab
from game.ui.frame import Frame
from game.ui.theme import INK, PAPER, STEEL, YELLOW, lighter

_STYLE = slab(16, INK)
_LEAVING_KEYS = (pygame.K_TAB, pygame.K_F1, pygame.K_F11)


class TextFields:
    """A scene's text fields, of which one at a time takes the typing."""

    def __init__(self) -> None:
        self.active: Hashable = None
        self._text = ""
        self._all_selected = False
        self._change: Callable[[str], object] = str
        self._limit = NAME_LENGTH

    def draw(
        self,
        ui: Frame,
        key: Hashable,
        rect: FRect,
        text: str,
        change: Callable[[str], object],
        hint: str = "",
        limit: int = NAME_LENGTH,
        style: Style = _STYLE,
    ) -> None:
        def activate() -> None:
            self.active, self._text, self._change, self._limit = key, text, change, limit
            self._all_selected = bool(text)
            pygame.key.set_text_input_rect(ui.pixels(rect))
            pygame.key.start_text_input()
            pygame.key.set_repeat(400, 40)

        ui.spot(Spot(key, rect, activate))
        active = self.active == key
        ui.box(rect.inflate(4, 4) if active else rect, PAPER, 7, YELLOW if active else None, 3)
        start, room = (rect.x + 10, rect.centery), rect.w - 20
        # The far end is left free, since a scene may put a count there.
        style = ui.filling(text or hint, (room * 0.75, rect.h - 6), style)
        if active and self._all_selected:
            width = min(room, ui.measure(text, style)) + 6
            ui.box(FRect(start[0] - 3, rect.y + 5, width, rect.h - 10), lighter(YELLOW, 0.3), 3)
        if not text:
            ui.text(hint, start, style._replace(colour=STEEL), width=room)
        end = ui.text(text, start, style, width=min(room, ui.measure(text, style) + 1)).right
        if active and not self._all_selected:
            ui.fill(FRect(end + 1, rect.y + 6, 2, rect.h - 12), INK)

    def finish(self) -> None:
        if self.active is not None:
            self.active = None
            pygame.key.stop_text_input()
            pygame.key.set_repeat(0)

    def handle(self, event: Event) -> bool:
        """True if the event was typing, and so is nobody else's."""
        if self.active is None:
            return False
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.KEYDOWN and event.key not in _LEAVING_KEYS:
            self._press(event)
        else:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
                self.finish()
            return False
        return True

    def _press(self, event: Event) -> None:
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE):
            self.finish()
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._text = self._text[:-1]
            self._type("")
        elif event.key in (pygame.K_RIGHT, pygame.K_END):
            self._all_selected = False
        elif command and event.key == pygame.K_a:
            self._all_selected = bool(self._text)
        elif command and event.key == pygame.K_v:
            with suppress(pygame.error):
                self._type(pygame.scrap.get_text().strip())

    def _type(self, more: str) -> None:
        self._text = printable(("" if self._all_selected else self._text) + more, self._limit)
        self._all_selected = False
        self._change(self._text)
