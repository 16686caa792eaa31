"""The console: the viewer's cards, the steps of the turn, and the big red button."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.core.zones import without
from game.games.clans.decisions import hand_card, table_card
from game.games.clans.rules.countdown import call_is_checked
from game.games.clans.rules.state import FIRST_CALLING_ROUND, Seat, State
from game.games.clans.ui import faces
from game.games.clans.ui.character import draw_character
from game.games.clans.ui.display import Display
from game.games.clans.ui.layout import card_area
from game.games.clans.ui.pieces import draw_gap
from game.games.clans.ui.seat_panel import call_for, draw_key
from game.games.clans.words import captions, previews, prompts
from game.host.shared_screen import SharedScreen
from game.ui.gfx.decor import column, glow, hazard, panel, row, tag
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import (
    AQUA,
    INK,
    MUTED,
    PANEL,
    PAPER,
    RED,
    SLATE,
    STEEL,
    WHITE,
    YELLOW,
    darker,
    lighter,
)
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Animator
from game.ui.table.base import Table
from game.ui.table.cover import draw_cover
from game.ui.table.hand import Hand, Look
from game.ui.widgets.buttons import button

_SKIPPING_HASTE = 30.0


def draw_console(ui: Frame, table: Table[State], display: Display, hand: Hand) -> None:
    console, state, viewer = display.layout.console, table.state, table.viewer
    _draw_steps(ui, display, console.steps)
    if table.client.all_on_phones:
        hand.show([])
        return
    _draw_big_button(ui, display, table.client, console.button)
    watching = not any(person in state.living for person in table.client.spectators)
    if viewer is not None and not watching:
        _draw_own_cards(ui, display, table.animator, hand, viewer)
        return
    hand.show([])
    if watching:
        _draw_watching(ui, table, display, console.private)
    else:
        draw_cover(ui, table, console.private, prompts.cover(state))


def _draw_watching(ui: Frame, table: Table[State], display: Display, rect: FRect) -> None:
    panel(ui, rect)
    heading = captions.watching(len(table.client.people))
    ui.text(heading, (rect.centerx, rect.y + 56), slab(26, MUTED), "centre")
    hurry = None if display.turns_left == 0 else partial(setattr, table, "haste", _SKIPPING_HASTE)
    place = FRect(rect.centerx - 115, rect.y + 94, 230, 48)
    button(ui, place, "Skip to the reveal", hurry, icon="skip", key="skip")


def _draw_own_cards(
    ui: Frame, display: Display, animator: Animator, hand: Hand, viewer: int
) -> None:
    console, own = display.layout.console, display.state.seats[viewer]
    if display.parting is not None:
        own = replace(own, hand=without(own.hand, display.parting[:1]))
    if own.character:
        draw_character(ui, console.character, own)
    hand.show(own.hand)
    width = console.card_width(len(own.hand))
    hand.draw(ui, console.hand, width, lambda _, card: _look(display, own, card, width))
    _draw_table_card(ui, display, animator, viewer, own)


def _draw_table_card(
    ui: Frame, display: Display, animator: Animator, viewer: int, own: Seat
) -> None:
    pose = display.layout.console.table_card
    area, away = card_area(pose), viewer in display.away
    ui.fill(FRect(area.right + 7, area.y + 6, 2, area.h - 12), STEEL)
    if away or not own.table:
        draw_gap(ui, pose, away)
    for card in own.table:
        free = display.picker.decision is not None and not display.picker.taken
        lifts = table_card(display.state, viewer) if free else None
        place = card_area(display.layout.corner(viewer == display.state.turn)) if away else area
        ui.spot(Hotspot("table", place, lifts=lifts, closeup=faces.closeup(card)))
        if away:
            return
        if ui.is_held("table") and ui.controls.dragging:
            draw_gap(ui, pose)
            return
        if ui.is_held("table") or (lifts and display.state.step == "fight" and not ui.held):
            glow(ui, area.inflate(-2, -2), 10, YELLOW if ui.held else RED)
        ui.put(faces.full(card, card in own.goals), animator.glide("table card", pose.at))
        label, colour = ("TABLE · FACE UP", RED) if own.exposed else ("TABLE · FACE DOWN", INK)
        tag(ui, label, (area.centerx, area.bottom - 56), colour)


def _look(display: Display, own: Seat, card: str, width: float) -> Look:
    look = Look(faces.full(card, card in own.goals, width), faces.closeup(card))
    if hand_card(card) in display.picker.taken and own.hand.count(card) == 1:
        return look._replace(label="PLAYING")
    return look._replace(lifts=hand_card(card)) if display.picker.decision else look


def _draw_steps(ui: Frame, display: Display, rect: FRect) -> None:
    state, step = display.state, display.state.step
    won = state.reward is not None and state.reward.winner == state.turn
    fight = "Take a reward" if won else "Fight"
    give = previews.give_label(state, display.names)
    # Yellow asks something of a person, so a computer's steps are only ticked off.
    lit = YELLOW if display.players[state.turn].is_person else SLATE
    steps = [
        ("Catch and draw", "cards", False, not state.opening),
        ("Change table card", "swap", step == "table", state.has_tabled),
        ("Discard or flash", "trash", step in ("table", "discard"), state.has_discarded),
        (fight, "sword", step in ("fight", "reward"), state.has_fought),
        (give, "left", step in ("opening", "fight", "give"), False),
    ]
    panel(ui, rect)
    rows = column(FRect(rect.x + 6, rect.y + 7, rect.w - 12, rect.h - 50), len(steps), 2)
    if in_a_row := rect.w > 2 * rect.h:
        rows = row(rect.inflate(-14, -14), len(steps), 4)
    reached = next(number for number, (_, _, is_open, _) in enumerate(steps) if is_open)
    for number, (place, (label, icon, is_open, done)) in enumerate(zip(rows, steps, strict=True)):
        is_open &= not display.dealing and display.turns_left != 0
        optional = is_open and number in (1, 3) and step != "reward"
        mark, disc, ink = icon, SLATE, MUTED
        if is_open:
            ui.box(place, None if optional else lit, 7, lit, 1.5)
            disc = PANEL if optional else INK
            ink = PAPER if lit == SLATE else YELLOW if optional else INK
        elif done or number < reached:
            mark, disc = ("check", AQUA) if done else ("minus", SLATE)
        ui.disc((place.x + 14, place.centery), 10, disc)
        ui.icon(mark, (place.x + 14, place.centery), 13, INK if disc == AQUA else PAPER)
        text = label + "?" * optional
        ui.text(text, (place.x + 29, place.centery), bold(15, ink), width=place.w - 33)
    if in_a_row:
        return
    opens = None if display.viewer is None else partial(display.toggle, "notebook")
    place = FRect(rect.x + 7, rect.bottom - 40, rect.w - 14, 32)
    tip = "" if opens else captions.NOTEBOOK_SHUT
    button(ui, place, "Notebook", opens, icon="pencil", size=15, key="notebook", tip=tip)


def _draw_big_button(ui: Frame, display: Display, client: SharedScreen, rect: FRect) -> None:
    state, viewer = display.state, display.viewer
    press, tip = (None, "") if viewer is None else call_for(display, client, viewer)
    caption, standing = "Use your key" if client.people else "Watching", ""
    if viewer is not None:
        caption = "Called!" if viewer in state.callers else "Call it" if press else "Not now"
        if state.round < FIRST_CALLING_ROUND:
            caption = f"From round {FIRST_CALLING_ROUND}"
        held, needed = len(state.seats[viewer].goals), state.options.goals_to_call
        tip = previews.call(state, viewer) if press else tip
        if press and call_is_checked(state) and held < needed:
            standing = f"Risky: {held} of {needed}"
    ui.box(rect, PANEL, 12, INK, 3)
    hazard(ui, rect.inflate(-6, -6), 6)
    hovered = ui.spot(Hotspot("nuke", rect, press, tip=tip, focusable=press is not None))
    hub = Vector2(rect.centerx, rect.y + 70)
    colour = darker(RED, 0.45) if press is None else lighter(RED, 0.15 * hovered)
    top = hub - (0, 0 if press is None or ui.controls.pressed == "nuke" else 5)
    ui.disc(hub, 55, "#cfd6df" if press else STEEL, INK, 3)
    ui.disc(hub + (0, 1), 46, darker(colour, 0.35), INK, 3)
    ui.disc(top, 45, colour, INK, 3)
    shine = [top + Vector2(-35, 0).rotate(turn) for turn in range(35, 85, 7)]
    ui.stroke(shine, lighter(colour, 0.4), 4)
    ui.text("Nuke!", top, slab(25, WHITE if press else MUTED, 2), "centre")
    y = rect.bottom - (42 if standing else 31)
    ui.text(standing, (rect.centerx, y + 20), bold(14, YELLOW), "centre")
    if viewer is not None and press and display.players[viewer].key:
        words_end = ui.text(caption, (rect.centerx - 12, y), bold(16), "centre").right
        draw_key(ui, display.players[viewer].key, (words_end + 15, y), False)
    else:
        ui.text(caption, (rect.centerx, y), bold(16), "centre", 112)
