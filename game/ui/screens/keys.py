"""The list of keys."""

from game.ui.app import App
from game.ui.gfx.decor import row, tag
from game.ui.gfx.fonts import bold, plain
from game.ui.gfx.theme import AQUA, PAPER, WELL
from game.ui.input.commands import Command, shortcut_name
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.widgets.buttons import closable_panel

_SIZE = (830, 492)
_SELECT_ALL, _PASTE = map(shortcut_name, (Command.SELECT_ALL, Command.PASTE))
_COLUMNS = (
    {
        "Everywhere": {
            "Tab, Shift+Tab": "Next control, or the one before",
            "Arrows": "The nearest control that way",
            "Shift+arrows": "Also stop at cards and labels",
            "Enter, Space": "Press it, lift it or drop it",
            "Escape": "Put back, go back, or pause",
            "PgUp, PgDn": "Scroll, or turn the page",
            "F1, F11": "Show this list, go full screen",
        },
        "Typing": {
            "Enter": "Start or stop typing",
            f"{_SELECT_ALL}, {_PASTE}": "Select all, paste",
        },
    },
    {
        "At a table": {
            "Enter, Tab, Enter": "Lift a card, aim it, play it",
            shortcut_name(Command.UNDO): "Undo",
            "Your own letter": "Tempt FATE, or call Nuke!",
            "H, Backspace": "Hide your hand",
        },
        "In a replay": {
            "P, Space": "Play or pause",
            "Comma, full stop": "One move back, one on",
            "PgUp, PgDn": "Ten moves back, ten on",
            "Home, End": "The start, the end",
            "Minus, plus": "Slower, faster",
            "S, H": "Next seat, show all hands",
        },
    },
)


class KeysScene(Popup):
    def draw(self, ui: Frame) -> None:
        ui, rect = ui.centred(*_SIZE)
        inside = closable_panel(ui, rect, "Keys", self.back)
        places = row(inside, len(_COLUMNS), 10)
        for place, groups in zip(places, _COLUMNS, strict=True):
            ui.box(place, WELL, 10)
            y = place.y - 14
            for heading, keys in groups.items():
                y += 38
                ui.text(heading, (place.x + 14, y), bold(18, AQUA))
                for names, use in keys.items():
                    y += 32
                    tag(ui, names, (place.x + 15, y), PAPER, "left", 15)
                    ui.text(use, (place.x + 160, y), plain(17), width=place.w - 170)


def toggle_keys(app: App) -> None:
    if isinstance(app.scene, KeysScene):
        app.pop()
    else:
        app.push(KeysScene(app))
