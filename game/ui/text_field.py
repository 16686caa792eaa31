"""A line of text that can be typed or pasted into."""

from collections.abc import Callable, Hashable
from contextlib import suppress

import pygame
from pygame import Event, FRect

from game.storage.lineup import NAME_LENGTH, printable
from game.ui.controls import Spot
from game.ui.fonts import Style, italic, slab
from game.ui.frame import Frame
from game.ui.theme import INK, PAPER, SLATE, YELLOW, lighter
from game.ui.widgets import if_cut, narrowed

_STYLE = slab(16, INK)
_LEAVING_KEYS = (pygame.K_TAB, pygame.K_F1, pygame.K_F11, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


class TextFields:
    """A scene's text fields, of which one at a time takes the typing."""

    def __init__(self, density: Callable[[], float]) -> None:
        self._density = density
        self.active: Hashable = None
        self._clicked_out_of: Hashable = None
        self._text = ""
        self._caret = 0
        self._scrolled = 0.0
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
        room = rect.inflate(-20, 0)
        style = narrowed(ui, text, style, room.w) if text else italic(style.size, SLATE)
        # The far end is left free, since a scene may put a count there.
        style = ui.filling(text or hint, (room.w * 0.75, rect.h - 6), style)

        def activate() -> None:
            self.active, self._text, self._change, self._limit = key, text, change, limit
            if self._clicked_out_of == key:
                self._move_caret(_gap_at(ui, text, style, ui.pointer.x - room.x + self._scrolled))
            else:
                self._caret, self._scrolled, self._all_selected = len(text), 0, bool(text)
            self._clicked_out_of = None
            in_points = [round(pixels / self._density()) for pixels in ui.pixels(rect)]
            pygame.key.set_text_input_rect(in_points)
            pygame.key.start_text_input()
            pygame.key.set_repeat(400, 40)

        active = self.active == key
        ui.spot(Spot(key, rect, activate, tip="" if active else if_cut(ui, text, style, room.w)))
        ui.box(rect.inflate(4, 4) if active else rect, PAPER, 7, YELLOW if active else None, 3)
        if active:
            self._draw_typing(ui, room, text, style)
        if not (active and text):
            words = text or hint
            ui.text(words, room.midleft, style, width=min(room.w, ui.measure(words, style) + 1))

    def _draw_typing(self, ui: Frame, room: FRect, text: str, style: Style) -> None:
        """Text that is too long slides along, to keep the caret in sight."""
        length, caret = ui.measure(text, style), ui.measure(text[: self._caret], style)
        self._scrolled = max(0, caret - room.w, min(self._scrolled, caret, length - room.w))
        left = room.x - self._scrolled
        with ui.clipped(room.inflate(8, 0)):
            if self._all_selected:
                ui.box(
                    FRect(left - 3, room.y + 5, length + 6, room.h - 10), lighter(YELLOW, 0.3), 3
                )
            else:
                ui.fill(FRect(left + caret - 1, room.y + 6, 2, room.h - 12), INK)
            ui.text(text, (left, room.centery), style)

    def finish(self) -> None:
        if self.active is not None:
            self.active = None
            pygame.key.stop_text_input()
            pygame.key.set_repeat(0)

    def handle(self, event: Event) -> bool:
        """True if the event was typing, and so is nobody else's."""
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._clicked_out_of = self.active if event.type == pygame.MOUSEBUTTONDOWN else None
        if self.active is None:
            return False
        if event.type == pygame.TEXTINPUT:
            self._replace(self._caret, self._caret, event.text)
        elif event.type == pygame.KEYDOWN and event.key not in _LEAVING_KEYS:
            self._press(event)
        else:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
                self.finish()
            return False
        return True

    def _press(self, event: Event) -> None:
        command, caret = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META), self._caret
        end = len(self._text)
        places = {
            pygame.K_LEFT: 0 if self._all_selected else caret - 1,
            pygame.K_RIGHT: end if self._all_selected else caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: end,
        }
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE):
            self.finish()
        elif event.key in places:
            self._move_caret(places[event.key])
        elif event.key == pygame.K_BACKSPACE:
            self._replace(max(0, caret - 1), caret, "")
        elif event.key == pygame.K_DELETE:
            self._replace(caret, caret + 1, "")
        elif command and event.key == pygame.K_a:
            self._all_selected = bool(self._text)
        elif command and event.key == pygame.K_v:
            with suppress(pygame.error):
                self._replace(caret, caret, pygame.scrap.get_text().strip())

    def _move_caret(self, to: int) -> None:
        self._caret, self._all_selected = min(len(self._text), max(0, to)), False

    def _replace(self, start: int, end: int, typed: str) -> None:
        text = "" if self._all_selected else self._text
        after = text[end:]
        before = printable(text[:start] + typed, self._limit - len(after))
        self._text = before + after
        self._move_caret(len(before))
        self._change(self._text)


def _gap_at(ui: Frame, text: str, style: Style, x: float) -> int:
    return min(range(len(text) + 1), key=lambda gap: abs(ui.measure(text[:gap], style) - x))
