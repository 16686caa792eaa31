"""The desk along the bottom: the viewer's cards, the steps of the turn, and the big red button."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.core.zones import without
from game.games.clans.rules.countdown import call_is_checked, catcher
from game.games.clans.rules.state import FIRST_CALLING_ROUND, Seat
from game.games.clans.ui import faces
from game.games.clans.ui.character import draw_character
from game.games.clans.ui.choices import Lifted
from game.games.clans.ui.layout import card_area
from game.games.clans.ui.pieces import draw_gap
from game.games.clans.ui.seat_panel import call_for, draw_key
from game.games.clans.words import captions
from game.ui.gfx.decor import column, glow, hazard, panel, tag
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
from game.ui.table.cover import draw_cover
from game.ui.table.hand import Look
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable

_SKIPPING_HASTE = 30.0


def draw_console(ui: Frame, table: "ClansTable") -> None:
    console, state, viewer = table.layout.console, table.state, table.viewer
    _draw_steps(ui, table, console.steps)
    _draw_big_button(ui, table, console.button)
    watching = not any(person in state.living for person in table.client.people)
    if viewer is not None and not watching:
        _draw_own_cards(ui, table, viewer)
        return
    table.hand.show([])
    if watching:
        _draw_watching(ui, table, console.private)
    else:
        reason = "Your turn." if state.reward is None else "You won the fight: choose your reward."
        draw_cover(
            ui, table, console.private, "You deal: give a card." if state.opening else reason
        )


def _draw_watching(ui: Frame, table: "ClansTable", rect: FRect) -> None:
    panel(ui, rect)
    out = "You are out" if len(table.client.people) == 1 else "Only computers are left"
    heading = out if table.client.people else "The computers are playing"
    ui.text(heading, (rect.centerx, rect.y + 56), slab(26, MUTED), "centre")
    hurry = partial(setattr, table, "haste", _SKIPPING_HASTE)
    place = FRect(rect.centerx - 115, rect.y + 94, 230, 48)
    button(ui, place, "Skip to the reveal", None if table.turns_left == 0 else hurry, icon="skip")


def _draw_own_cards(ui: Frame, table: "ClansTable", viewer: int) -> None:
    console, own = table.layout.console, table.state.seats[viewer]
    if table.parting is not None:
        own = replace(own, hand=without(own.hand, table.parting[:1]))
    if own.character:
        draw_character(ui, console.character, own)
    table.hand.show(own.hand)
    width = console.card_width(len(own.hand))
    table.hand.draw(ui, console.hand, width, lambda _, card: _look(table, own, card, width))
    _draw_table_card(ui, table, viewer, own)


def _draw_table_card(ui: Frame, table: "ClansTable", viewer: int, own: Seat) -> None:
    pose = table.layout.console.table_card
    area, away = card_area(pose), viewer in table.away
    ui.fill(FRect(area.right + 7, area.y + 6, 2, area.h - 12), STEEL)
    if away or not own.table:
        draw_gap(ui, pose, away)
    for card in own.table:
        lifts = Lifted("table", card) if table.moves and table.choices.begun is None else None
        place = card_area(table.layout.corner(viewer == table.state.turn)) if away else area
        ui.spot(Hotspot("table", place, lifts=lifts, closeup=faces.closeup(card)))
        if away:
            return
        if ui.is_held("table") and ui.controls.dragging:
            draw_gap(ui, pose)
            return
        if ui.is_held("table") or (lifts and table.state.step == "fight" and not ui.held):
            glow(ui, area.inflate(-2, -2), 10, YELLOW if ui.held else RED)
        ui.put(faces.full(card, card in own.goals), table.animator.glide("table card", pose.at))
        label, colour = ("TABLE · FACE UP", RED) if own.exposed else ("TABLE · FACE DOWN", INK)
        tag(ui, label, (area.centerx, area.bottom - 56), colour)


def _look(table: "ClansTable", own: Seat, card: str, width: float) -> Look:
    look = Look(faces.full(card, card in own.goals, width), faces.closeup(card))
    begun = table.choices.begun
    if not table.moves:
        return look
    if begun is None:
        return look._replace(lifts=Lifted("hand", card))
    if card == begun.card and own.hand.count(card) == 1:
        return look._replace(label="PLAYING")
    return look._replace(lifts=Lifted("hand", card))


def _draw_steps(ui: Frame, table: "ClansTable", rect: FRect) -> None:
    state, step, left = table.state, table.state.step, catcher(table.state)
    won = state.reward is not None and state.reward.winner == state.turn
    fight = "Take a reward" if won else "Fight"
    give = f"Give to {'the deck' if left is None else table.name(left)}"
    # Yellow asks something of a person, so a computer's steps are only ticked off.
    lit = YELLOW if table.players[state.turn].is_person else SLATE
    steps = [
        ("Catch and draw", "cards", False, not state.opening),
        ("Change table card", "swap", step == "table", state.has_tabled),
        ("Discard or flash", "trash", step in ("table", "discard"), state.has_discarded),
        (fight, "sword", step in ("fight", "reward"), state.has_fought),
        (give, "left", step in ("opening", "fight", "give"), False),
    ]
    panel(ui, rect)
    rows = column(FRect(rect.x + 6, rect.y + 7, rect.w - 12, rect.h - 50), len(steps), 2)
    reached = next(number for number, (_, _, is_open, _) in enumerate(steps) if is_open)
    for number, (place, (label, icon, is_open, done)) in enumerate(zip(rows, steps, strict=True)):
        is_open &= not table.dealing and table.turns_left != 0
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
    opens = None if table.viewer is None else partial(table.toggle, "notebook")
    place = FRect(rect.x + 7, rect.bottom - 40, rect.w - 14, 32)
    tip = "" if opens else "Your notebook opens with your hand."
    button(ui, place, "Notebook", opens, icon="pencil", size=15, tip=tip)


def _draw_big_button(ui: Frame, table: "ClansTable", rect: FRect) -> None:
    state, viewer = table.state, table.viewer
    press, tip = (None, "") if viewer is None else call_for(table, viewer)
    caption, standing = "Use your key" if table.client.people else "Watching", ""
    if viewer is not None:
        caption = "Called!" if viewer in state.callers else "Call it" if press else "Not now"
        if state.round < FIRST_CALLING_ROUND:
            caption = f"From round {FIRST_CALLING_ROUND}"
        held, needed = len(state.seats[viewer].goals), state.options.goals_to_call
        if press and call_is_checked(state):
            tip = f"You hold {captions.goals(held)}. Show {needed} at the reveal, or you are out."
            standing = f"Risky: {held} of {needed}" if held < needed else ""
        elif press:
            tip = "This late, a call cannot put you out. It only breaks ties."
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
    if viewer is not None and press and table.players[viewer].key:
        words_end = ui.text(caption, (rect.centerx - 12, y), bold(16), "centre").right
        draw_key(ui, table.players[viewer].key, (words_end + 15, y), False)
    else:
        ui.text(caption, (rect.centerx, y), bold(16), "centre", 112)
