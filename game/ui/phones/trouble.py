"""Why a phone may not connect, and this computer's other addresses."""

import sys
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.phone import addresses
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import row
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import AQUA, MUTED, PAPER, WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.widgets.buttons import button, closable_panel

_FIREWALLS = {
    "win32": "In Windows Security, open Firewall & network protection, then Allow an app through "
    "firewall, and tick NukeNight. In Settings, make this network Private.",
    "darwin": "In System Settings, open Network, then Firewall, then Options, and allow Nuke "
    "Night. Allow it under Privacy & Security, Local Network too.",
}
_OTHER_FIREWALL = (
    "If this computer has a firewall, open TCP port {port}: with ufw, “sudo ufw allow {port}/tcp”."
)
_SAME_NETWORK = "Put the phone on this computer's Wi-Fi, and turn off any VPN on both."
_HOTSPOT = (
    "Guest, hotel and campus networks keep devices apart. Turn on one phone's hotspot, and join "
    "it from this computer and the other phones."
)
_ADDRESSES = 4


def causes(platform: str, port: str) -> list[tuple[str, str, str]]:
    """Each one's icon, title and remedy."""
    return [
        ("phone", "Another network", _SAME_NETWORK),
        ("shield", "A firewall", _FIREWALLS.get(platform, _OTHER_FIREWALL).format(port=port)),
        ("lock", "Guest Wi-Fi", _HOTSPOT),
    ]


class TroubleScene(Popup):
    def __init__(self, app: App, host: str, move_to: Callable[[str], None]) -> None:
        super().__init__(app)
        self._address, _, self._port = host.partition(":")
        self._move_to, self._networks = move_to, addresses.networks()[: _ADDRESSES + 1]

    def draw(self, ui: Frame) -> None:
        rect = around(ui.bounds.center, 900, 560)
        room = closable_panel(ui, rect, "Can't connect?", self.back)
        place = FRect(rect.x + 20, room.y, rect.w - 40, 96)
        for icon, title, remedy in causes(sys.platform, self._port):
            _draw_cause(ui, place, icon, title, remedy)
            place = place.move(0, 104)
        place.h = rect.bottom - 20 - place.y
        others = [it for it in self._networks if it.address != self._address]
        words = (
            "If this computer is on several networks, try another. Every phone then scans again."
        )
        if not others:
            words = "This computer has no other. If you change its network, open this page again."
        _draw_cause(ui, place, "monitor", "The wrong address", words)
        strip = FRect(place.x + 76, place.bottom - 74, place.w - 92, 42)
        for cell, network in zip(row(strip, _ADDRESSES), others, strict=False):
            button(
                ui, cell, network.address, partial(self._choose, network.address), AQUA, key=network
            )
            ui.text(
                network.adapter,
                (cell.centerx, cell.bottom + 15),
                plain(14, MUTED),
                "centre",
                cell.w,
            )

    def _choose(self, address: str) -> None:
        self.app.pop()
        try:
            self._move_to(address)
        except addresses.CannotServe as problem:
            self.app.tell(str(problem))


def _draw_cause(ui: Frame, rect: FRect, icon: str, title: str, remedy: str) -> None:
    ui.box(rect, WELL, 10)
    ui.icon(icon, (rect.x + 38, rect.y + 46), 36, YELLOW)
    ui.text(title, (rect.x + 76, rect.y + 23), slab(20))
    ui.paragraph(remedy, FRect(rect.x + 76, rect.y + 41, rect.w - 92, 0), plain(18, PAPER))
