"""A seat's panel: who sits there, their cards as far as the viewer knows them, and their button."""

from functools import partial

from game.core.decision import OUT_OF_TURN, Ref
from game.core.zones import HIDDEN
from game.games.clans.rules.legal import may_call
from game.games.clans.rules.moves import NUKE
from game.games.clans.rules.refusals import refusal
from game.games.clans.ui import faces
from game.games.clans.ui.display import Display
from game.games.clans.ui.pieces import draw_card, draw_eye, draw_gap
from game.games.clans.words import captions
from game.host.shared_screen import SharedScreen
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, panel, tag
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import (
    AQUA,
    DEEP_RED,
    EDGE,
    INK,
    MUTED,
    PAPER,
    RED,
    STEEL,
    WELL,
    WHITE,
    YELLOW,
)
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.table.parts import draw_seat_number
from game.ui.widgets.buttons import button


def draw_seat(ui: Frame, display: Display, client: SharedScreen, seat: int) -> None:
    state, place, own = display.state, display.panel(seat), display.state.seats[seat]
    rect, on_turn = place.rect, seat == state.turn and not display.dealing and not own.out
    if on_turn:
        glow(ui, rect.inflate(-5, -5), 12)
    alarmed = seat in state.callers or (display.fight is not None and seat in display.fight.seats)
    panel(ui, rect, YELLOW if on_turn else RED if alarmed else EDGE)
    browsing = display.viewer not in (None, seat) and ui.held is None
    notes = partial(display.toggle, "notebook", seat) if browsing else None
    tip = captions.seat_tip(display.name(seat), browsing)
    ui.spot(Hotspot(("seat", seat), rect, notes, tip=tip, focusable=False))
    draw_seat_number(ui, seat, (rect.x + 20, rect.y + 16), YELLOW if on_turn else PAPER)
    left = rect.x + (35 if seat < 9 else 37)
    style = bold(16 + 8 * place.grown, YELLOW if on_turn else PAPER)
    ui.text(display.name(seat), (left, rect.y + 16), style, width=rect.right - left - 9)
    ui.put(display.face(seat), *place.portrait)
    if own.out:
        ui.box(rect.inflate(-6, -6), INK + "99", 11)
        tag(ui, "OUT", place.table_card.at, STEEL, size=18, icon="skull")
        return
    _draw_cards(ui, display, seat, notes)
    if seat == state.dealer:
        tag(ui, "Dealer", (rect.x + 3, place.portrait.at[1] + 22), PAPER, "left", ink=DEEP_RED)
    _draw_badge(ui, display, client, seat)


def _draw_cards(ui: Frame, display: Display, seat: int, notes: Action | None) -> None:
    place, own = display.panel(seat), display.state.seats[seat]

    def draw_secret(name: object, card: str, pose: Pose) -> None:
        if card == HIDDEN or seat == display.viewer:
            ui.put(faces.CHARACTER_BACK if name == "character" else faces.BACK, *pose)
        else:
            tip = captions.KNOWN_TO_ALL if display.viewer is None else captions.KNOWN_TO_YOU
            draw_card(ui, ("known", seat, name), card, pose, tip=tip, click=notes)
            draw_eye(ui, pose)

    for card in own.character:
        draw_secret("character", card, place.character)
    if seat in display.away or not own.table:
        draw_gap(ui, place.table_card, display.fight is not None and seat in display.away)
    elif own.exposed:
        draw_card(ui, ("exposed", seat), own.table[0], place.table_card, click=notes)
    else:
        draw_secret("table", own.table[0], place.table_card)
    if place.hand is not None:
        ui.box(place.hand.inflate(8, 4), WELL, 8)
        for index, card in enumerate(own.hand):
            draw_secret(index, card, place.hand_card(index, len(own.hand)))


def _draw_badge(ui: Frame, display: Display, client: SharedScreen, seat: int) -> None:
    player, callers, rect = display.players[seat], display.state.callers, display.panel(seat).badge
    upper, lower = (rect.centerx, rect.y + 13), (rect.centerx, rect.y + 31)
    if seat in callers:
        ui.box(rect, YELLOW, 8, INK, 2)
        ui.text("Called", upper, bold(13, INK), "centre")
        ui.text(captions.ordinal(callers.index(seat) + 1), lower, slab(14, DEEP_RED), "centre", 42)
    elif player.level is not None:
        ui.icon("robot", upper, 17, STEEL)
        ui.text(player.level.title(), (lower[0], lower[1] + 3), bold(13, MUTED), "centre")
    elif player.on_phone and not client.replaying:
        ui.icon("phone", upper, 18, AQUA)
        ui.text("Phone", (lower[0], lower[1] + 3), bold(13, MUTED), "centre")
    else:
        (press, barred), key = call_for(display, client, seat), Ref(OUT_OF_TURN, seat)
        button(ui, rect, "", press, RED, key=key, tip=barred)
        # A click meant for the seat must not make a call, and the keyboard has its own key.
        ui.spot(Hotspot(key, rect, None if ui.held else press, tip=barred, focusable=False))
        queued = seat in client.pressed
        ui.text("Wait" if queued else "Nuke!", upper, bold(13, WHITE if press else MUTED), "centre")
        draw_key(ui, player.key, (lower[0], lower[1] - 1), press is not None)


def call_for(display: Display, client: SharedScreen, person: int) -> tuple[Action | None, str]:
    """What a person's Nuke! button does, or else why it does nothing."""
    if not may_call(display.state, person):
        return None, refusal(display.state, person, NUKE)
    if display.turns_left == 0:
        return None, captions.TOO_LATE
    if person in client.pressed:
        return None, captions.QUEUED
    return partial(client.press, person), ""


def draw_key(ui: Frame, key: str, at: tuple[float, float], live: bool) -> None:
    if key:
        ui.box(around(at, 18, 17), INK if live else EDGE, 5)
        ui.text(key.upper(), at, bold(13), "centre")
