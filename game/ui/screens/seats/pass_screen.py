"""Hides the whole table until the one person left at it has the screen to themselves."""

from game.storage.lineup import Player
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import hazard, panel
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import MUTED, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait

_UNARMED = 0.6
"""Seconds, so that a click left over from the last screen cannot open it."""


class PassScene(Scene):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self._player, self._age = player, 0.0

    def update(self, seconds: float) -> bool:
        unarmed, self._age = self._age < _UNARMED, self._age + seconds
        return unarmed

    def accept(self) -> None:
        if self._age >= _UNARMED:
            self.app.pop()

    def back(self) -> None:
        """Escape, pressed once too often, must not show a hand."""

    def draw(self, ui: Frame) -> None:
        scenery.dusk(ui)
        ui, rect = ui.centred(620, 390)
        panel(ui, rect)
        hazard(ui, rect.inflate(-4, -4), 6)
        x, title = rect.centerx, f"Pass to {self._player.name}"
        ui.put(portrait(self._player.portrait), (x, rect.y + 100), 136)
        ui.text(title, (x, rect.y + 206), slab(38, YELLOW, 3), "centre", rect.w - 60)
        words = "With one person playing, their hand stays open from now on."
        ui.text(words, (x, rect.y + 252), plain(18, MUTED), "centre", rect.w - 60)
        opens = self.accept if self._age >= _UNARMED else None
        place = around((x, rect.bottom - 66), 260, 60)
        button(ui, place, "Open my hand", opens, YELLOW, "eye", 21, key="open")
