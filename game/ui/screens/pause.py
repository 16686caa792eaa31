"""The pause menu, with each person's standing orders."""

from functools import partial

from pygame import FRect

from game.host.shared_screen import SharedScreen
from game.storage.lineup import Order
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, panel
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import MUTED, PAPER, YELLOW
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.table.lookup import presentation_for
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait
from game.ui.widgets.switches import segments
from game.ui.widgets.text_fitting import draw_name

ORDERS: dict[Order, str] = {"ask": "Ask", "always": "Always", "never": "Never"}
_MENU = (320, 460)
_ORDER_WIDTH = 210


class PauseScene(Popup):
    def __init__(self, app: App, game: str, client: SharedScreen, open_log: Action | None) -> None:
        super().__init__(app)
        self._game, self._client, self._open_log = game, client, open_log
        self._questions = presentation_for(game).orders(client.view()) if client.people else {}

    def draw(self, ui: Frame) -> None:
        if not self._questions:
            self._draw_menu(*ui.centred(*_MENU))
            return
        width = 280 + len(self._questions) * _ORDER_WIDTH
        height = 132 + len(self._client.people) * 46
        height = _MENU[1] if 0 < _MENU[1] - height < 80 else height
        ui = ui.magnified(_MENU[0] + 20 + width, max(_MENU[1], height))
        menu, orders = around(ui.bounds.center, *_MENU), around(ui.bounds.center, width, height)
        menu.x -= (orders.w + 20) / 2
        orders.topleft = (menu.right + 20, min(menu.y, orders.y))
        self._draw_menu(ui, menu)
        self._draw_orders(ui, orders)

    def _draw_menu(self, ui: Frame, rect: FRect) -> None:
        app = self.app
        panel(ui, rect)
        ui.text("Paused", (rect.centerx, rect.y + 42), slab(32, YELLOW), "centre")
        entries = (
            ("resume", "Resume", "play", self.back),
            ("log", "Log", "cards", self._open_log),
            ("rules", "Rules", "book", app.link(routes.Rules(self._game))),
            ("settings", "Settings", "sliders", app.link(routes.Settings())),
            ("keys", "Keys", "keyboard", app.link(routes.Keys())),
            ("title", "Title screen", "left", app.go_home),
            ("quit", "Quit", "power", app.quit),
        )
        places = column(FRect(rect.x + 30, rect.y + 72, rect.w - 60, 344), len(entries), 7)
        for place, (key, label, icon, click) in zip(places, entries, strict=True):
            button(ui, place, label, click, YELLOW if key == "resume" else PAPER, icon, 19, key=key)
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
            for across, question in enumerate(self._questions):
                place = FRect(left + across * _ORDER_WIDTH, y - 17, 200, 34)
                order = player.orders.get(question, "ask")
                give = partial(self._give_order, person, question)
                segments(ui, (question, person), place, ORDERS, order, give)

    def _give_order(self, person: int, question: str, order: Order) -> None:
        self._client.set_order(person, question, order)
        player = self._client.players[person]
        self.app.settings.remember_order(self._game, player, question, order)
        self.app.save_settings()
