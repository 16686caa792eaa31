"""Every player's hidden cards, face up in a column beside the table."""

import math
from collections.abc import Mapping, Sequence

from pygame import FRect

from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column
from game.ui.gfx.fonts import bold, plain
from game.ui.gfx.theme import AQUA, MUTED, PAPER, STEEL, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.replays.playback import Playback
from game.ui.widgets.card_frames import FULL
from game.ui.widgets.portraits import portrait

_SHAPE = FULL[1] / FULL[0]
_GAP = 3
_NAMED_FROM = 70
"""The height from which a player has a line for their name, and not only a portrait."""


def draw_open_hands(ui: Frame, playback: Playback, rect: FRect) -> None:
    replay = playback.replay
    hidden_cards = playback.presentation.hidden_cards
    state = replay.moments[playback.settled].state
    for number, place in enumerate(column(rect, state.players, 3)):
        player, piles = replay.lineup.players[number], hidden_cards(state, number)
        acting = number == state.to_move
        ui.box(place, WELL, 8, YELLOW if acting else None)
        if place.h >= _NAMED_FROM:
            ui.put(portrait(player.portrait), (place.x + 16, place.y + 15), 22)
            style = bold(14, YELLOW if acting else PAPER)
            name = ui.text(player.name, (place.x + 31, place.y + 15), style, width=place.w - 40)
            legend, small = " · ".join(piles), plain(13, MUTED)
            if ui.measure(legend, small) <= place.right - name.right - 18:
                ui.text(legend, (place.right - 8, place.y + 15), small, "right")
            room = FRect(place.x + 5, place.y + 28, place.w - 10, place.h - 33)
        else:
            face = around((place.x + 20, place.centery), 32)
            ui.put(portrait(player.portrait), face.center, face.w)
            ui.spot(Hotspot(("open", number), face, tip=player.name, focusable=False))
            room = FRect(face.right + 4, place.y + 3, place.w - 45, place.h - 6)
        _draw_piles(ui, playback, number, piles, room)


def _draw_piles(
    ui: Frame, playback: Playback, player: int, piles: Mapping[str, Sequence[str]], room: FRect
) -> None:
    """In as many rows as make the cards largest. A line parts one pile from the next."""
    cards = [(pile, card) for pile, held in piles.items() for card in held]
    if not cards:
        ui.text("No hidden cards", room.center, plain(14, STEEL), "centre")
        return
    width, across = max(
        (_card_width(room, across, math.ceil(len(cards) / across)), across)
        for across in range(1, len(cards) + 1)
    )
    face, closeup = playback.presentation.small_face, playback.presentation.closeup
    height = width * _SHAPE
    for index, (pile, card) in enumerate(cards):
        down, along = divmod(index, across)
        place = FRect(room.x + along * (width + _GAP), room.y + down * (height + _GAP), 0, 0)
        place.size = (width, height)
        ui.put(face(card, width), place.center, width)
        if index and pile != cards[index - 1][0]:
            ui.fill(FRect(place.x - _GAP, place.y, _GAP, place.h), AQUA)
        ui.spot(Hotspot(("open", player, index), place, tip=pile, closeup=closeup(card)))


def _card_width(room: FRect, across: int, down: int) -> int:
    return int(min((room.w + _GAP) / across - _GAP, ((room.h + _GAP) / down - _GAP) / _SHAPE, 116))
