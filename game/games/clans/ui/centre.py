"""The middle of the table: a fight, a Flash Card or whose turn it is; the piles; the news."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.games.clans.rules.countdown import catcher
from game.games.clans.ui import faces
from game.games.clans.ui.display import Display, Fight
from game.games.clans.ui.layout import card_area
from game.games.clans.ui.pieces import draw_card
from game.games.clans.words import captions
from game.host.log import LogLine
from game.ui.gfx.canvas import Point, around
from game.ui.gfx.decor import arrow, column, glow, plate, starburst, tag
from game.ui.gfx.fonts import bold, italic, slab
from game.ui.gfx.theme import INK, PAPER, RED, SHADOW, SOFT_INK, STEEL, WHITE, YELLOW, lighter
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Animator
from game.ui.table.effects import drawing
from game.ui.table.log_line import draw_log_line
from game.ui.table.parts import draw_pile


def draw_arena(ui: Frame, display: Display, animator: Animator, clock: float) -> None:
    if display.fight is not None:
        _draw_fight(ui, display, display.fight)
    elif display.flash is not None:
        pose = display.layout.spotlight
        glow(ui, card_area(pose))
        draw_card(ui, "flash", display.flash.card, pose)
    elif display.turns_left != 0:
        _draw_turn(ui, display, animator, clock)


def _draw_name(ui: Frame, name: str, at: Point, colour: str = INK) -> None:
    style = bold(16, PAPER if colour == INK else INK)
    ui.box(around(at, min(150, ui.measure(name, style)) + 18, 23), colour, 8)
    ui.text(name, at, style, "centre", 150)


def _draw_fight(ui: Frame, display: Display, fight: Fight) -> None:
    arena = display.layout.arena
    for seat in fight.seats:
        pose, won = display.layout.corner(seat == fight.attacker), seat == fight.winner
        if seat in fight.cards:
            if won:
                pose = pose._replace(angle=0)
                glow(ui, card_area(pose))
            draw_card(ui, ("fighter", seat), fight.cards[seat], pose)
        _draw_name(ui, display.name(seat), (pose.at[0], arena.y + 8), YELLOW if won else INK)
    verdict = {None: "TIES", fight.attacker: "BEATS"}.get(fight.winner, "LOSES TO")
    colour = PAPER if not fight.decided else STEEL if fight.winner is None else YELLOW
    burst = starburst(verdict if fight.decided else "VS", colour, 30)
    ui.put(burst, display.layout.spotlight.at, 122, -6)


def _draw_turn(ui: Frame, display: Display, animator: Animator, clock: float) -> None:
    """The player on turn, and on their left whoever will catch their card."""
    state, middle = display.state, Vector2(display.layout.spotlight.at) + (0, 8)
    for seat, side in ((catcher(state), -1), (state.turn, 1)):
        home, colour = middle + (side * 124, 0), YELLOW if side > 0 else PAPER
        if seat is None:
            ui.put(faces.BACK, home, 76)
        else:
            at = animator.glide(("on stage", seat), home)
            ui.disc(at + (0, 5), 58, SHADOW)
            ui.put(display.face(seat, colour), at, 116)
        name = "The deck" if seat is None else display.name(seat)
        _draw_name(ui, name, home + (0, 68), YELLOW if side > 0 else INK)
    arrow(ui, [middle + (x, 0) for x in (56, 0, -58)], PAPER, 7)
    ui.put(faces.BACK, middle + (10, 0), 42, -8)
    ui.text("will get a card", middle + (0, -43), bold(15, PAPER), "centre")
    ui.text("from", middle + (4, 44), bold(15, PAPER), "centre")
    banner = Vector2(display.layout.arena.midtop) + (0, 26)
    if display.turns_left is None:
        ui.text("Nuke!", banner, slab(40, "#2a7d86"), "centre")
    else:
        _draw_countdown(ui, clock, around(banner, 330, 46), display.turns_left)


def _draw_countdown(ui: Frame, clock: float, rect: FRect, turns: int) -> None:
    plate(ui, rect, RED)
    ui.text(captions.countdown(turns), rect.center, slab(26, WHITE, 2), "centre")
    sway = round(math.sin(clock * 5) * 3) * 2
    for side in (-1, 1):
        at = (rect.centerx + side * (rect.w / 2 - 26), rect.centery - 4)
        ui.put(drawing("clans/siren"), at, 64, side * sway)


def draw_piles(ui: Frame, display: Display, browse: Action) -> None:
    layout, state = display.layout, display.state
    draw_pile(ui, layout.deck, faces.BACK, len(state.deck), "Draw")
    top = faces.sized(state.discards[-1], layout.discards.width) if state.discards else None
    area = draw_pile(ui, layout.discards, top, len(state.discards), "Discards")
    ui.spot(Hotspot("discards", area, None if ui.held else browse, tip=captions.BROWSE))


def draw_ticker(ui: Frame, display: Display, log: Sequence[LogLine], click: Action | None) -> int:
    """Returns how many lines it has room for."""
    rect = display.layout.ticker
    plate(ui, rect, PAPER, 10)
    with_tab = rect.union(rect.move(0, -20))
    hovered = ui.spot(Hotspot("log", with_tab, click, label="Log"))
    # A hand is in the log before it has been turned over, so that line waits.
    told = log[-5:-1] if display.board and not display.board.opened else log[-4:]
    rows = 2 if ui.growth == 1 else 1
    lines = [line for line in told if not line.heading][-rows:]
    if not lines:
        ui.text(captions.NO_NEWS, rect.center, italic(15, SOFT_INK), "centre")
    for line, place in zip(lines, column(rect.inflate(-8, -6), rows, 0), strict=False):
        if line is lines[-1]:
            ui.box(place, lighter(YELLOW, 0.55), 7)
        draw_log_line(ui, place, line, display.players)
    tag(ui, "Log", (rect.right - 8, rect.y - 9), YELLOW if hovered else PAPER, "right", icon="up")
    return rows
