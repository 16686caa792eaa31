"""The controls under a replay's table."""

from functools import partial

from pygame import FRect

from game.ui.gfx.canvas import around
from game.ui.gfx.fonts import Span, bold, fill_gaps, plain, slab
from game.ui.gfx.theme import AQUA, EDGE, INK, MUTED, PAPER, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.replays.playback import SPEEDS, Playback
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.portraits import portrait

TRACK = "track"
_KNOB = 8
_LEAST_ROUND_GAP = 7


def draw_transport(ui: Frame, playback: Playback, rect: FRect) -> None:
    back, toggle, step = (
        FRect(rect.x + x, rect.y, width, rect.h) for x, width in ((0, 40), (45, 58), (108, 40))
    )
    earlier = playback.step_back if playback.position else None
    button(ui, back, "", earlier, icon="left", key="back", tip="One move back (comma)")
    icon, tip = ("play", "Play (P)") if playback.mode == "paused" else ("pause", "Pause (P)")
    if playback.at_end:
        icon, tip = "undo", "Watch again (P)"
    button(ui, toggle, "", playback.toggle, YELLOW, icon, 20, key="play", tip=tip)
    later = None if playback.at_end else playback.step
    button(ui, step, "", later, icon="right", key="step", tip="One move on (full stop)")


def draw_track(ui: Frame, playback: Playback, rect: FRect) -> None:
    """The whole game as a line, with a notch for each round."""
    replay = playback.replay
    line = FRect(rect.x + _KNOB, rect.centery + rect.h / 8, rect.w - 2 * _KNOB, 8)
    step = line.w / replay.last
    hovered = ui.spot(Hotspot(TRACK, rect, lambda: None, sound=""))
    ui.box(line.inflate(4, 4), INK, 6, EDGE, 1.5)
    knob = (line.x + step * playback.position, line.centery)
    ui.fill(FRect(line.x + 1, line.y + 1, knob[0] - line.x, line.h - 2), AQUA)
    notched = line.x
    for position in replay.round_starts:
        if (x := line.x + step * position) - notched >= _LEAST_ROUND_GAP:
            ui.fill(around((x, line.centery), 1.5, 6), INK if x < knob[0] else MUTED)
            notched = x
    ui.disc(knob, _KNOB + hovered, YELLOW, INK, 2)
    words = rect.centery - rect.h / 5
    move = playback.position - replay.first_move
    count = f"Move {move} of {replay.last - replay.first_move}"
    ui.text(count if move > 0 else "The start", (line.x, words), bold(14))
    if number := playback.table.state.round:
        ui.text(f"Round {number}", (line.right, words), plain(14, MUTED), "right")


def position_at(playback: Playback, track: FRect, x: float) -> int:
    return round((x - track.x - _KNOB) / (track.w - 2 * _KNOB) * playback.replay.last)


def draw_speed(ui: Frame, playback: Playback, rect: FRect) -> None:
    for by, icon, limit, tip in (
        (-1, "minus", SPEEDS[0], "Slower (minus)"),
        (1, "plus", SPEEDS[-1], "Faster (plus)"),
    ):
        click = None if playback.speed == limit else partial(playback.change_speed, by)
        icon_button(ui, ("speed", by), _end(rect, by), icon, click, tip, 13)
    ui.text(f"{playback.speed:g}×", rect.center, slab(17), "centre")


def draw_seat(ui: Frame, playback: Playback, rect: FRect) -> None:
    for by, icon, tip in ((-1, "left", "The seat before"), (1, "right", "The next seat (S)")):
        click = partial(playback.sit_at, playback.seat + by)
        icon_button(ui, ("seat", by), _end(rect, by), icon, click, tip, 13)
    player = playback.replay.lineup.players[playback.seat]
    ui.put(portrait(player.portrait), (rect.x + 53, rect.centery), min(36, rect.h))
    left, room = rect.x + 76, rect.w - 110
    name = Span(player.name, bold(16, PAPER))
    words = fill_gaps("Watching {name}", plain(15, MUTED), name=name)
    shown = words if ui.measure(words) <= room + 15 else [name]
    ui.text(shown, (left, rect.centery), width=room)


def _end(rect: FRect, side: int) -> FRect:
    return around((rect.centerx + side * (rect.w - 30) / 2, rect.centery), 30, min(34, rect.h))
