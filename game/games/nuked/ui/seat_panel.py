"""A seat's nameplate: all of it goes with the player in a seat swap."""

from pygame import FRect

from game.games.nuked.ai.fate_odds import totals
from game.games.nuked.rules.legal import may_draw_fate
from game.games.nuked.rules.moves import FATE
from game.games.nuked.rules.refusals import refusal
from game.games.nuked.rules.state import State
from game.games.nuked.ui.display import Display
from game.games.nuked.ui.faces import BACK
from game.games.nuked.ui.teams import colour_of, team_of
from game.games.nuked.words import captions
from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.decor import dashed, tag
from game.ui.gfx.fonts import Span, bold, slab
from game.ui.gfx.theme import EDGE, INK, MUTED, PAPER, PINK, RED, YELLOW, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.table.parts import draw_level, draw_own_button, draw_phone_mark, draw_seat_number
from game.ui.widgets.text_fitting import draw_name, if_cut


def draw_nameplate(ui: Frame, table: Table[State], display: Display, seat: int, gain: int) -> None:
    """`gain` is what the move being previewed would add to the score."""
    state, panel = table.state, display.panel(seat)
    player, header = state.seats[seat].player, panel.header
    left, right = header.x + header.h + 4, header.right
    upper, lower = header.centery - header.h * 0.22, header.centery + header.h * 0.23
    _draw_portrait(ui, table, display, seat)
    if panel.wide and player != table.viewer:
        _draw_hand_size(ui, len(state.seats[seat].hand), *panel.hand)
        right -= 54
    team = team_of(state, player)
    colour = team.colour if team else PINK
    score = table.animator.count(("score", seat), state.team_score(player))
    score_size = round((23 if panel.wide else 20) * ui.growth)
    figures = [Span(str(round(score)), slab(score_size, colour))]
    if panel.wide and (ui.growth == 1 or header.w > 500):
        figures.append(Span(f" /{state.options.goal}", bold(14, MUTED)))
    if gain:
        figures.append(Span(f" {gain:+}".replace("-", "−"), slab(17, YELLOW)))
    limit = ui.text(figures, (right, upper), align="right").left - 6
    coloured = state.options.teams or state.options.warmonger
    draw_seat_number(ui, seat, (left + 10, upper), colour_of(state, player) if coloured else PAPER)
    name = "Your Settlement" if table.is_you(player) and panel.wide else table.name(player)
    size = round((19 if panel.wide else 15) * ui.growth)
    style, room = slab(size, YELLOW if display.is_on_turn(seat) else PAPER), limit - left - 28
    if ui.growth > 1 and ui.measure(name, style) > room:
        style = bold(size, style.colour)
    place = draw_name(ui, name, (left + 26, upper), style, room)
    if tip := if_cut(ui, name, style, room):
        ui.spot(Hotspot(("name", seat), place, tip=tip, focusable=False))
    badge, limit = FRect(right - 98, lower - 13, 98, 27), right
    if not table.players[player].is_person:
        limit = draw_level(ui, table.players[player], badge.midright).left - 10
    elif table.players[player].on_phone and not table.client.replaying:
        limit = draw_phone_mark(ui, badge.midright).left - 10
    elif not display.layout.at_home:
        draw_fate_button(ui, table, display, player, badge, "FATE")
        limit = badge.left - 10
    meter = FRect(left, lower - 7, limit - left, 15)
    if team:
        ui.icon(team.shape, (left + 10, lower), 17, colour)
        meter = FRect(left + 24, meter.y, meter.w - 24, meter.h)
    _draw_meter(ui, meter, score / state.options.goal, max(0, gain) / state.options.goal, colour)


def _draw_portrait(ui: Frame, table: Table[State], display: Display, seat: int) -> None:
    state, pose = table.state, display.panel(seat).portrait
    player, area = state.seats[seat].player, around(pose.at, pose.width)
    if seat in display.vacant:
        dashed(ui, area, YELLOW, pose.width / 2)
        return
    team = team_of(state, player)
    ui.put(table.face(player, team.colour if team else PAPER), *pose)
    if owed := state.turns_owed[player]:
        tag(ui, str(owed), (area.centerx, area.bottom - 5), RED, icon="hourglass")
    tip = captions.player_facts(state, seat, table.name(player), team.name if team else None)
    ui.spot(Hotspot(("portrait", seat), area, tip=tip, focusable=False))


def _draw_hand_size(canvas: Canvas, cards: int, x: float, y: float) -> None:
    for step in (-1, 0, 1):
        canvas.put(BACK, (x + step * 10, y - 5 + abs(step) * 2), 23, step * 16)
    canvas.disc((x, y + 14), 11, PAPER, INK)
    canvas.text(str(cards), (x, y + 14), slab(14, INK), "centre")


def draw_fate_button(
    ui: Frame, table: Table[State], display: Display, player: int, rect: FRect, label: str
) -> None:
    state, barred = table.state, ""
    if not may_draw_fate(state, player):
        barred = refusal(state, player, FATE)
        label = "FATE used" if state.drew_fate[player] else "No FATE"
    tip = captions.FATE_ODDS_TIP.format(**totals(display.fate_odds(player)))
    draw_own_button(ui, table, player, rect, label, barred, tip=f"{captions.FATE_TIP} {tip}")


def _draw_meter(canvas: Canvas, rect: FRect, share: float, gain: float, colour: str) -> None:
    canvas.box(rect, INK, 8, EDGE, 1.5)
    inner = rect.inflate(-4, -4)
    for reach, fill in ((share + gain, YELLOW), (share, colour)):
        with canvas.clipped(FRect(inner.x, rect.y, inner.w * min(1, reach), rect.h)):
            if reach > 0.004:
                canvas.box(inner, fill, 6)
                canvas.box(FRect(inner.x + 4, inner.y + 2, inner.w - 8, 2.5), lighter(fill, 0.5), 1)
    for quarter in (1, 2, 3):
        tick = INK if share + gain > quarter / 4 else EDGE
        canvas.fill(FRect(inner.x + inner.w * quarter / 4, inner.y, 1.5, inner.h), tick)
