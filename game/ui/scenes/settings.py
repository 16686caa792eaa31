"""Speed, sound and motion."""

from functools import partial

from pygame import FRect

from game.ui.canvas import around
from game.ui.decor import column, panel
from game.ui.fonts import plain, slab
from game.ui.frame import Frame
from game.ui.scene import Scene
from game.ui.theme import MUTED, WELL, YELLOW
from game.ui.widgets import button, segments, stepper, switch

_SPEEDS = {0.7: "Slow", 1.0: "Normal", 1.7: "Fast", 3.0: "Frantic"}
_ROWS = (
    ("Speed", "A click also hurries any animation."),
    ("Sound", "The volume of every effect."),
    ("Reduced motion", "No shaking, no flashes, nothing circling."),
    ("Full screen", "F11 switches it at any time."),
)


class SettingsScene(Scene):
    overlay = True

    def draw(self, ui: Frame) -> None:
        rect, settings = around(ui.bounds.center, 660, 450), self.app.settings
        panel(ui, rect)
        ui.text("Settings", (rect.centerx, rect.y + 40), slab(30, YELLOW), "centre")
        rows = column(FRect(rect.x + 18, rect.y + 74, rect.w - 36, 296), len(_ROWS))
        for place, (title, help_) in zip(rows, _ROWS, strict=True):
            ui.box(place, WELL, 10)
            ui.text(title, (place.x + 16, place.centery - 11), slab(18))
            ui.text(help_, (place.x + 16, place.centery + 13), plain(15, MUTED))

        def slot(number: int, width: float) -> FRect:
            return FRect(rows[number].right - 14 - width, rows[number].centery - 18, width, 36)

        volume = settings.sound_volume
        less = partial(self._set, "sound_volume", max(0, volume - 20)) if volume else None
        more = partial(self._set, "sound_volume", min(100, volume + 20)) if volume < 100 else None
        calm = partial(self._set, "reduced_motion")
        segments(ui, "speed", slot(0, 300), _SPEEDS, settings.speed, partial(self._set, "speed"))
        stepper(ui, "volume", slot(1, 160), f"{volume}%" if volume else "Off", less, more)
        switch(ui, "reduced motion", slot(2, 78), settings.reduced_motion, calm)
        switch(ui, "full screen", slot(3, 78), settings.full_screen, self.app.set_full_screen)
        button(ui, around((rect.centerx, rect.bottom - 42), 200, 46), "Done", self.back, YELLOW)

    def accept(self) -> None:
        self.back()

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.save_settings()
