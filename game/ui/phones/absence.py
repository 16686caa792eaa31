"""Shows on the table whose phone is away, and offers to let the computer play for them."""

from functools import partial
from typing import Any

from pygame import FRect

from game.host.lineups import STAND_IN_LEVEL
from game.phone.room import Room
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, tag
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import MUTED, RED, YELLOW
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import draw_name


def draw_absences(ui: Frame, table: Table[Any], room: Room) -> None:
    if room.game is None or room.game.over:
        return
    for player in room.away:
        x, y = table.portrait_of(player)
        tag(ui, "Away", (max(36, x), y + 12), RED, icon="phone")
        if player == room.game.referee.asking:
            _draw_offer(ui, table, room, player)


def _draw_offer(ui: Frame, table: Table[Any], room: Room, player: int) -> None:
    let_computer_play = partial(room.hand_over, player, STAND_IN_LEVEL)
    rect = around(table.words_place.center if table.words_place else ui.bounds.center, 400, 92)
    rect.clamp_ip(ui.bounds.inflate(-16, -16))
    panel(ui, rect, YELLOW)
    ui.put(portrait(table.players[player].portrait), (rect.x + 48, rect.centery), 68)
    words = f"{table.name(player)}'s phone is away"
    draw_name(ui, words, (rect.x + 94, rect.y + 23), slab(22, YELLOW), 290)
    ui.text("Wake it, or", (rect.x + 94, rect.y + 60), plain(17, MUTED), width=84)
    place = FRect(rect.right - 216, rect.y + 41, 204, 40)
    button(
        ui, place, "Let the computer play", let_computer_play, YELLOW, "robot", 16, key="stand-in"
    )
