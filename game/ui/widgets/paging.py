"""A list that is shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.ui.input.commands import PAGE_TURNS, command_of
from game.ui.input.frame import Frame
from game.ui.widgets.switches import stepper

T = TypeVar("T")


class Pages:
    def __init__(self, size: int, key: str = "page") -> None:
        self._size, self._key = size, key
        self._page = self._last = 0

    def showing(self, items: Sequence[T]) -> Sequence[T]:
        self._last = max(0, len(items) - 1) // self._size
        self._turn(0)
        return items[self._page * self._size :][: self._size]

    def handle(self, event: pygame.Event) -> bool:
        if (command := command_of(event)) in PAGE_TURNS:
            self._turn(PAGE_TURNS[command])
        elif event.type == pygame.MOUSEWHEEL:
            self._turn(event.pages)
        else:
            return False
        return True

    def draw(self, ui: Frame, rect: FRect) -> None:
        if self._last:
            earlier = partial(self._turn, -1) if self._page else None
            later = partial(self._turn, 1) if self._page < self._last else None
            label = f"{self._page + 1} of {self._last + 1}"
            stepper(ui, self._key, rect, label, earlier, later, ("left", "right"))

    def _turn(self, by: int) -> None:
        self._page = min(self._last, max(0, self._page + by))
