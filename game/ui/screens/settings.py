"""Sound, speed, text size and motion."""

from functools import partial

from pygame import FRect

from game.storage.learning import LEARNING
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, panel, row
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import (
    AQUA,
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PINK,
    PURPLE,
    WELL,
    YELLOW,
)
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.widgets.buttons import button
from game.ui.widgets.switches import segments, stepper, switch

_SIZE = (830, 460)
_SPEEDS = {0.7: "Slow", 1.0: "Normal", 1.7: "Fast", 3.0: "Frantic"}
_TEXT_SIZES = {size: f"{size}%" for size in (100, 125, 150)}
_VOLUME_STEP = 20
_ENTRIES = {
    "volume": ("Sound", "speaker", AQUA, "The volume of every effect."),
    "music": ("Music", "music", PINK, "A loop for the menus, and one for each game."),
    "speed": ("Speed", "skip", ORANGE, "A click also hurries any animation."),
    "text size": ("Text size", "search", YELLOW, "Point at whatever stays small to see it large."),
    "reduced motion": (
        "Reduced motion",
        "pause",
        PURPLE,
        "No shaking, no flashes, nothing circling.",
    ),
    "full screen": ("Full screen", "expand", BLUE, "F11 switches it at any time."),
    "tips": ("Tips", "bulb", GREEN, "One line, the first time that a rule matters."),
    "keys": ("Keyboard", "keyboard", PAPER, "Everything works without a mouse. F1 lists the keys."),
}


class SettingsScene(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._learning = LEARNING.read(app.tell)

    def draw(self, ui: Frame) -> None:
        ui, rect = ui.centred(*_SIZE)
        panel(ui, rect)
        ui.text("Settings", (rect.centerx, rect.y + 36), slab(30, YELLOW), "centre")
        lines = column(FRect(rect.x + 18, rect.y + 66, rect.w - 36, 324), len(_ENTRIES) // 2)
        cells = dict(zip(_ENTRIES, (cell for line in lines for cell in row(line, 2)), strict=True))
        for key, cell in cells.items():
            ui.box(cell, WELL, 10)
            title, icon, colour, words = _ENTRIES[key]
            tile = around((cell.x + 27, cell.y + 26), 32)
            ui.box(tile, colour, 7)
            ui.icon(icon, tile.center, 21, INK)
            ui.text(title, (tile.right + 10, tile.centery), slab(18))
            ui.text(words, (tile.x, cell.y + 59), plain(15, MUTED), width=cell.w - 22)
        self._draw_controls(ui, cells)
        note = "Every change takes effect at once, and is remembered."
        ui.text(note, (rect.x + 32, rect.bottom - 37), plain(15, MUTED))
        done = FRect(rect.right - 218, rect.bottom - 60, 200, 44)
        button(ui, done, "Done", self.back, YELLOW, key="done")

    def _draw_controls(self, ui: Frame, cells: dict[str, FRect]) -> None:
        def slot(key: str, width: float) -> FRect:
            return FRect(cells[key].right - 10 - width, cells[key].y + 8, width, 36)

        app, settings = self.app, self.app.settings
        self._draw_volume(ui, "volume", slot("volume", 160), "sound_volume")
        self._draw_volume(ui, "music", slot("music", 160), "music_volume")
        pace, resize = partial(self._set, "speed"), partial(self._set, "text_size")
        segments(ui, "speed", slot("speed", 256), _SPEEDS, settings.speed, pace)
        segments(ui, "text size", slot("text size", 210), _TEXT_SIZES, settings.text_size, resize)
        calm = partial(self._set, "reduced_motion")
        for key, on, turn in (
            ("reduced motion", settings.reduced_motion, calm),
            ("full screen", settings.full_screen, app.set_full_screen),
            ("tips", self._learning.explains, self._set_explains),
        ):
            switch(ui, key, slot(key, 78), on, turn)
        button(ui, slot("keys", 110), "Keys", app.link(routes.Keys()), key="keys")

    def _draw_volume(self, ui: Frame, key: str, rect: FRect, name: str) -> None:
        volume = getattr(self.app.settings, name)
        less = partial(self._set, name, max(0, volume - _VOLUME_STEP)) if volume else None
        more = partial(self._set, name, min(100, volume + _VOLUME_STEP)) if volume < 100 else None
        stepper(ui, key, rect, f"{volume}%" if volume else "Off", less, more)

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.save_settings()

    def _set_explains(self, on: bool) -> None:
        self._learning.explains = on
        self.app.change(LEARNING, lambda learning: learning.turn_tips(on))
