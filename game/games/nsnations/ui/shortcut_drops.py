"""Where the shortcuts are on the table: the handle for everyone's attack, and what takes a drop."""

from pygame import FRect

from game.core.decision import Ref
from game.games.nsnations import shortcuts
from game.games.nsnations.decisions import nation
from game.games.nsnations.rules.state import State
from game.games.nsnations.shortcuts import ALL_ATTACK, Shortcut
from game.games.nsnations.ui.layout import Layout
from game.games.nsnations.words.prompts import ALL_ATTACK_TIP
from game.ui.gfx.decor import glow, plate
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import RED, WHITE, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import Table


def shortcuts_from(table: Table[State], held: Ref) -> dict[Ref, Shortcut]:
    """By the place that this is dropped on. A lesson teaches the moves one at a time."""
    state, turn = table.state, table.state.turn
    if not (table.moves and table.client.assists) or state.question:
        return {}
    if held == ALL_ATTACK:
        side = 1 - turn
        found = {at: shortcuts.all_attack(state, at) for at in state.seats[side].field}
    elif held.kind == "safe_zone" and held.seat == turn:
        side = turn
        found = {at: shortcuts.swap(state, held.index or 0, at) for at in state.seats[side].field}
    else:
        return {}
    return {nation(state, side, at): shortcut for at, shortcut in found.items() if shortcut}


def shortcut_for(table: Table[State], *steps: Ref) -> Shortcut | None:
    return shortcuts_from(table, steps[0]).get(steps[-1]) if len(steps) == 2 else None


def handle_place(layout: Layout) -> FRect:
    return FRect(layout.band.right - 138, layout.band.centery - 20, 138, 40)


def draw_handle(ui: Frame, table: Table[State], layout: Layout) -> None:
    """While it would save a gesture."""
    state, rect = table.state, handle_place(layout)
    if not (table.moves and table.client.assists) or state.question:
        return
    if all(len(shortcuts.free_attacks(state, at)) < 2 for at in state.seats[1 - state.turn].field):
        return
    hovered = ui.spot(Hotspot(ALL_ATTACK, rect, lifts=ALL_ATTACK, tip=ALL_ATTACK_TIP, sound="lift"))
    if ui.is_held(ALL_ATTACK):
        glow(ui, rect, 12)
    plate(ui, rect, lighter(RED, 0.15) if hovered else RED)
    ui.icon("sword", (rect.x + 21, rect.centery), 20, WHITE)
    ui.text(ALL_ATTACK.label, (rect.x + 37, rect.centery), slab(17, WHITE), width=rect.w - 45)
