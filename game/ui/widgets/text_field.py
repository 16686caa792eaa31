"""A line of text that can be typed or pasted into."""

from collections.abc import Callable, Hashable
from contextlib import suppress

import pygame
from pygame import Event, FRect

from game.storage.lineup import NAME_LENGTH, printable
from game.ui.gfx.fonts import Style, italic, slab
from game.ui.gfx.theme import INK, PAPER, SLATE, YELLOW, lighter
from game.ui.input.commands import Command, command_of
from game.ui.input.composition import Composition
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.text_fitting import if_cut, narrowed

_STYLE = slab(16, INK)
_SELECTION = lighter(YELLOW, 0.3)
_LEAVING_COMMANDS = (
    Command.NEXT_CONTROL,
    Command.PREVIOUS_CONTROL,
    Command.HELP,
    Command.FULL_SCREEN,
    Command.PAGE_UP,
    Command.PAGE_DOWN,
)
_LONGEST_COMPOSITION = 200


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
        self._composition = Composition()

    @property
    def composing(self) -> bool:
        """An input method has unfinished text, so the keys are its own."""
        return bool(self._composition.text)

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
        room, active = rect.inflate(-20, 0), self.active == key
        shown = "".join(self._pieces(text)) if active else text
        style = narrowed(ui, shown, style, room.w) if shown else italic(style.size, SLATE)
        # The far end is left free, since a scene may put a count there.
        style = ui.filling(shown or hint, (room.w * 0.75, rect.h - 6), style)

        def activate() -> None:
            self.active, self._text, self._change, self._limit = key, text, change, limit
            if self._clicked_out_of == key:
                self._move_caret(_gap_at(ui, text, style, ui.pointer.x - room.x + self._scrolled))
            else:
                self._caret, self._scrolled, self._all_selected = len(text), 0, bool(text)
            self._clicked_out_of = None
            in_points = [round(pixels / self._density()) for pixels in ui.pixels(rect)]
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(in_points)  # A Mac forgets one that is set earlier.
            pygame.key.set_repeat(400, 40)

        ui.spot(Hotspot(key, rect, activate, tip="" if active else if_cut(ui, text, style, room.w)))
        ui.box(rect.inflate(4, 4) if active else rect, PAPER, 7, YELLOW if active else None, 3)
        if active:
            self._draw_typing(ui, room, text, style)
        if not (active and shown):
            words = text or hint
            ui.text(words, room.midleft, style, width=min(room.w, ui.measure(words, style) + 1))

    def _pieces(self, text: str) -> tuple[str, str, str]:
        """What comes before the composition, the composition, and what comes after it."""
        composed = printable(self._composition.text, _LONGEST_COMPOSITION)
        text = "" if composed and self._all_selected else text
        return text[: self._caret], composed, text[self._caret :]

    def _draw_typing(self, ui: Frame, room: FRect, text: str, style: Style) -> None:
        """Text that is too long slides along, to keep the caret in sight."""
        before, composed, after = self._pieces(text)
        text, (_, start, end) = before + composed + after, self._composition

        def across(letters: int) -> float:
            return ui.measure(before + composed[:letters], style)

        length, caret = ui.measure(text, style), across(end)
        self._scrolled = max(0, caret - room.w, min(self._scrolled, caret, length - room.w))
        left = room.x - self._scrolled
        with ui.clipped(room.inflate(8, 0)):
            if self._all_selected and not composed:
                ui.box(FRect(left - 3, room.y + 5, length + 6, room.h - 10), _SELECTION, 3)
            else:
                if start < end:
                    converting = FRect(left + across(start), room.y, caret - across(start), room.h)
                    ui.fill(converting.inflate(0, -10), _SELECTION)
                ui.fill(FRect(left + caret - 1, room.y + 6, 2, room.h - 12), INK)
            if composed:
                width = across(len(composed)) - across(0)
                ui.fill(FRect(left + across(0), room.bottom - 6, width, 2), INK)
            ui.text(text, (left, room.centery), style)

    def finish(self) -> None:
        if self.active is not None:
            if self.composing:
                self._type(self._composition.text)  # What was on show is kept.
            self.active = None
            pygame.key.stop_text_input()
            pygame.key.set_repeat(0)

    def handle(self, event: Event) -> bool:
        """True if the event was typing, and so is nobody else's."""
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._clicked_out_of = self.active if event.type == pygame.MOUSEBUTTONDOWN else None
        if self.active is None:
            return False
        command = command_of(event)
        if event.type == pygame.TEXTEDITING:
            self._composition = self._composition.edited(event)
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.KEYDOWN and self.composing:
            pass
        elif event.type == pygame.KEYDOWN and command not in _LEAVING_COMMANDS:
            self._obey(command)
        else:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
                self.finish()
            return False
        return True

    def _obey(self, command: Command | None) -> None:
        caret, end = self._caret, len(self._text)
        places = {
            Command.LEFT: 0 if self._all_selected else caret - 1,
            Command.RIGHT: end if self._all_selected else caret + 1,
            Command.START: 0,
            Command.END: end,
        }
        if command in (Command.CONFIRM, Command.BACK):
            self.finish()
        elif command in places:
            self._move_caret(places[command])
        elif command is Command.DELETE_BEFORE:
            self._replace(max(0, caret - 1), caret, "")
        elif command is Command.DELETE:
            self._replace(caret, caret + 1, "")
        elif command is Command.SELECT_ALL:
            self._all_selected = bool(self._text)
        elif command is Command.PASTE:
            with suppress(pygame.error):
                self._type(pygame.scrap.get_text().strip())

    def _type(self, text: str) -> None:
        self._composition = Composition()
        self._replace(self._caret, self._caret, text)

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
