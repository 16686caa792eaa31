"""A button that puts text on the clipboard, and then says that it has."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.ui.gfx.theme import SLATE
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import button


class CopyButton:
    def __init__(self, tell: Callable[[str], object], label: str) -> None:
        self._tell, self._label, self._copied = tell, label, False

    def draw(self, ui: Frame, rect: FRect, text: str, tip: str = "") -> None:
        label, icon = ("Copied", "check") if self._copied else (self._label, "copy")
        button(ui, rect, label, partial(self._copy, text), SLATE, icon, 15, key="copy", tip=tip)

    def _copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self._copied = True
        except pygame.error as problem:
            self._tell(f"The clipboard cannot be used ({problem}).")
