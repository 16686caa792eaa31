"""A seat's nameplate: all of it goes with the player in a seat swap."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.core.wording import counted
from game.games.nuked.rules.legal import may_draw_fate
from game.games.nuked.ui.faces import BACK
from game.games.nuked.ui.teams import colour_of, team_of
from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.decor import dashed, tag
from game.ui.gfx.fonts import Span, bold, slab
from game.ui.gfx.theme import EDGE, INK, MUTED, PAPER, PINK, RED, YELLOW, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.parts import draw_level, draw_own_button, draw_seat_number
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import draw_name

if TYPE_CHECKING:
    from game.games.nuked.ui.table import NukedTable

FATE_TIP = (
    "Draw a FATE card, once a round and at any time. It is not your play, "
    "but a bad one can cost you cards or a turn, even this one."
)


def draw_nameplate(ui: Frame, table: "NukedTable", seat: int, gain: int) -> None:
    """`gain` is what the move being previewed would add to the score."""
    state, panel = table.state, table.panel(seat)
    player, header = state.seats[seat].player, panel.header
    left, right = header.x + header.h + 4, header.right
    upper, lower = header.centery - header.h * 0.21, header.centery + header.h * 0.21
    _draw_portrait(ui, table, seat)
    if panel.wide and player != table.viewer:
        _draw_hand_size(ui, len(state.seats[seat].hand), *panel.hand)
        right -= 54
    team = team_of(state, player)
    colour = team.colour if team else PINK
    score = table.animator.count(("score", seat), state.team_score(player))
    figures = [Span(str(round(score)), slab(23 if panel.wide else 20, colour))]
    if panel.wide:
        figures.append(Span(f" /{state.options.goal}", bold(14, MUTED)))
    if gain:
        figures.append(Span(f" {gain:+}".replace("-", "−"), slab(17, YELLOW)))
    limit = ui.text(figures, (right, upper), align="right").left - 6
    draw_seat_number(
        ui, seat, (left + 10, upper), colour_of(state, player) if table.coloured else PAPER
    )
    name = "Your Settlement" if table.is_you(player) and panel.wide else table.name(player)
    style = slab(19 if panel.wide else 15, YELLOW if table.is_on_turn(seat) else PAPER)
    draw_name(ui, name, (left + 26, upper), style, limit - left - 28)
    limit = _draw_badge(ui, table, seat, FRect(right - 98, lower - 13, 98, 27)) - 10
    meter = FRect(left, lower - 7, limit - left, 15)
    if team:
        ui.icon(team.shape, (left + 10, lower), 17, colour)
        meter = FRect(left + 24, meter.y, meter.w - 24, meter.h)
    _draw_meter(ui, meter, score / state.options.goal, max(0, gain) / state.options.goal, colour)


def _draw_portrait(ui: Frame, table: "NukedTable", seat: int) -> None:
    state, pose = table.state, table.panel(seat).portrait
    player, area = state.seats[seat].player, around(pose.at, pose.width)
    if seat in table.vacant:
        dashed(ui, area, YELLOW, pose.width / 2)
        return
    team = team_of(state, player)
    ui.put(portrait(table.players[player].portrait, team.colour if team else PAPER), *pose)
    facts = [f"{table.name(player)} holds {counted(len(state.seats[seat].hand), 'card')}."]
    if team:
        facts.append(f"The {team.name} score together.")
    if state.drew_fate[player]:
        facts.append("Has drawn FATE this round.")
    if owed := state.turns_owed[player]:
        facts.append(f"Must miss {counted(owed, 'turn')}.")
        tag(ui, str(owed), (area.centerx, area.bottom - 5), RED, icon="hourglass")
    ui.spot(Hotspot(("portrait", seat), area, tip=" ".join(facts), focusable=False))


def _draw_hand_size(canvas: Canvas, cards: int, x: float, y: float) -> None:
    for step in (-1, 0, 1):
        canvas.put(BACK, (x + step * 10, y - 5 + abs(step) * 2), 23, step * 16)
    canvas.disc((x, y + 14), 11, PAPER, INK)
    canvas.text(str(cards), (x, y + 14), slab(14, INK), "centre")


def _draw_badge(ui: Frame, table: "NukedTable", seat: int, rect: FRect) -> float:
    """A person's FATE button or a computer's level. Returns its left edge."""
    player = table.state.seats[seat].player
    if not table.players[player].is_person:
        return draw_level(ui, table.players[player], rect.midright).left
    if table.at_home:
        return rect.right + 10
    draw_fate_button(ui, table, player, rect, "FATE")
    return rect.left


def draw_fate_button(ui: Frame, table: "NukedTable", player: int, rect: FRect, label: str) -> None:
    state, barred = table.state, ""
    if not may_draw_fate(state, player):
        barred = table.fate_barred(player)
        label = "FATE used" if state.drew_fate[player] else "No FATE"
    draw_own_button(ui, table, player, rect, label, barred, tip=FATE_TIP)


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
