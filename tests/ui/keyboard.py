"""A driver with no mouse: it uses Tab and Enter, and each person's own letter."""

import pygame

from game.core.decision import OUT_OF_TURN, Ref
from tests.ui.driver import Driver


class KeyboardDriver(Driver):
    def post(self, kind, **fields):
        assert kind in (pygame.KEYDOWN, pygame.TEXTINPUT)
        super().post(kind, **fields)

    def point(self, key):
        self.app.draw()
        controls, visited = self.controls, set()
        key = key if controls.held else self.spot(key).key
        while controls.focus != key or controls.focus_rect is None:
            self.key("tab")
            assert controls.focus not in visited, f"Tab does not reach {key}, only {visited}"
            visited.add(controls.focus)

    def click(self, key):
        if isinstance(key, Ref) and key.kind == OUT_OF_TURN:
            self.key(self.client.players[key.seat].key)
        else:
            self.point(key)
            self.key("return")

    def lift(self, key):
        self.click(key)
        assert self.controls.held is not None, f"Enter does not lift {key}"

    drop = click
