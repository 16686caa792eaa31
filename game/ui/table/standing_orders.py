"""Giving a standing order, and the offer of one to whoever was passed the screen for a question."""

from functools import partial
from typing import Any

from pygame import FRect

from game.host.shared_screen import SharedScreen
from game.storage.lineup import Order
from game.ui.app import App
from game.ui.gfx.decor import plate, row
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import AQUA, INK
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.widgets.buttons import button

_OFFER = "Defend without a hand-over?"
_ANSWERS: dict[Order, tuple[str, str]] = {
    "always": ("Always", "Defend whenever you can, starting now. Change it in the Menu."),
    "never": ("Never", "Never defend, starting now. Change it in the Menu."),
}
_HEIGHT = 70


def give_order(app: App, client: SharedScreen, person: int, question: str, order: Order) -> None:
    client.set_order(person, question, order)
    player = client.players[person]
    if player.orders.get(question) == order:
        app.settings.remember_order(client.view().rules.name, player, question, order)
        app.save_settings()


def draw_order_offer(ui: Frame, table: Table[Any]) -> bool:
    """It lies where a tip would. True if there is one."""
    client, margins = table.client, table.margins
    if table.animator.busy or table.hint or margins is None or client.viewer is None:
        return False
    if (question := client.order_on_offer) is None:
        return False
    rect = FRect(margins.tip.topleft, (margins.tip.w, _HEIGHT))
    plate(ui, rect, AQUA)
    ui.spot(Hotspot("offer", rect, focusable=False))
    words = FRect(rect.x + 10, rect.y + 6, rect.w - 20, 22)
    ui.text(_OFFER, words.center, bold(16, INK), "centre", words.w)
    places = row(FRect(words.x, rect.bottom - 40, words.w, 32), len(_ANSWERS))
    for place, (order, (label, tip)) in zip(places, _ANSWERS.items(), strict=True):
        give = partial(give_order, table.app, client, client.viewer, question.name, order)
        button(ui, place, label, give, key=("offer", order), tip=tip)
    return True
