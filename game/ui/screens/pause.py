"""The pause menu, with each person's standing orders."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from math import ceil

from pygame import FRect

from game.host.shared_screen import SharedScreen
from game.storage.lineup import Order
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import MUTED, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.table.lookup import presentation_for
from game.ui.table.standing_orders import give_order
from game.ui.widgets.button_grid import Entry, draw_button_grid
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait
from game.ui.widgets.switches import segments
from game.ui.widgets.text_fitting import draw_name

ORDERS: dict[Order, str] = {"ask": "Ask", "always": "Always", "never": "Never"}
_MENU_WIDTH, _ROW = 440, 51
_ORDER_WIDTH = 210
_LOCKED = "Open your hand first"


class PauseScene(Popup):
    def __init__(
        self, app: App, game: str, client: SharedScreen, entries: Callable[[], Sequence[Entry]]
    ) -> None:
        """The table's own `entries` come before those that every menu has."""
        super().__init__(app)
        self._game, self._client, self._table_entries = game, client, entries

    def _entries(self) -> list[Entry]:
        app = self.app
        return [
            *self._table_entries(),
            Entry("rules", "Rules", "book", app.link(routes.Rules(self._game))),
            Entry("settings", "Settings", "sliders", app.link(routes.Settings())),
            Entry("keys", "Keys", "keyboard", app.link(routes.Keys())),
            Entry("title", "Title screen", "left", app.go_home),
            Entry("quit", "Quit", "power", app.quit),
        ]

    @cached_property
    def _questions(self) -> Mapping[str, str]:
        client = self._client
        return presentation_for(self._game).orders(client.view()) if client.people else {}

    def draw(self, ui: Frame) -> None:
        size = (_MENU_WIDTH, 172 + ceil(len(self._entries()) / 2) * _ROW)
        if not self._questions:
            self._draw_menu(*ui.centred(*size))
            return
        width = 280 + len(self._questions) * _ORDER_WIDTH
        height = 132 + len(self._client.people) * 46
        height = size[1] if 0 < size[1] - height < 80 else height
        ui = ui.magnified(size[0] + 20 + width, max(size[1], height))
        menu, orders = around(ui.bounds.center, *size), around(ui.bounds.center, width, height)
        menu.x -= (orders.w + 20) / 2
        orders.topleft = (menu.right + 20, min(menu.y, orders.y))
        self._draw_menu(ui, menu)
        self._draw_orders(ui, orders)

    def _draw_menu(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        ui.text("Paused", (rect.centerx, rect.y + 42), slab(32, YELLOW), "centre")
        resume = FRect(rect.x + 22, rect.y + 72, rect.w - 44, _ROW - 5)
        button(ui, resume, "Resume", self.back, YELLOW, "play", 19, key="resume")
        entries = self._entries()
        rows = ceil(len(entries) / 2)
        grid = FRect(resume.x, resume.bottom + 7, resume.w, rows * _ROW - 7)
        draw_button_grid(ui, grid, entries, rows, 18)
        note = "The game is saved after every move."
        ui.text(note, (rect.centerx, rect.bottom - 27), plain(15, MUTED), "centre")

    def _draw_orders(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        ui.text("Standing orders", (rect.x + 22, rect.y + 34), slab(22))
        note = "Always or Never answers for you, so you are not asked."
        if self._client.shared:
            note = "Always or Never answers for you, so the screen need not be passed."
        ui.text(note, (rect.x + 22, rect.y + 62), plain(15, MUTED), width=rect.w - 44)
        left = rect.right - 12 - len(self._questions) * _ORDER_WIDTH
        for across, label in enumerate(self._questions.values()):
            middle = left + across * _ORDER_WIDTH + 100
            ui.text(label, (middle, rect.y + 98), bold(15, YELLOW), "centre", 200)
        for down, person in enumerate(self._client.people):
            player, y = self._client.players[person], rect.y + 134 + down * 46
            ui.put(portrait(player.portrait), (rect.x + 40, y), 38)
            draw_name(ui, player.name, (rect.x + 68, y), slab(17), left - rect.x - 76)
            if not self._client.may_order(person):
                ui.icon("lock", (left + 12, y), 15, MUTED)
                ui.text(_LOCKED, (left + 28, y), plain(15, MUTED), width=rect.right - left - 44)
                continue
            for across, question in enumerate(self._questions):
                place = FRect(left + across * _ORDER_WIDTH, y - 17, 200, 34)
                order = player.orders.get(question, "ask")
                give = partial(give_order, self.app, self._client, person, question)
                segments(ui, (question, person), place, ORDERS, order, give)
