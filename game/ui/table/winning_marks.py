"""A crown on whatever begins a winning move."""

from typing import Any

from pygame import FRect

from game.host.picker import steps_left
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, tag
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import INK, YELLOW
from game.ui.input.frame import Frame
from game.ui.table.base import Table


def draw_winning_marks(ui: Frame, table: Table[Any]) -> None:
    """Called after the table is drawn. A mark may speak of a hand, so it needs that hand open."""
    picker = table.picker
    if picker.decision is None or not table.is_viewer(picker.decision.player) or picker.selected:
        return
    taken = [*picker.taken, ui.held] if ui.held is not None else picker.taken
    marks = {
        left[0]: option.winning
        for option in reversed(picker.decision.options)
        if option.winning and (left := steps_left(option, taken))
    }
    written: list[FRect] = []
    for step, words in marks.items():
        spots = [it.rect for it in ui.controls.spots.values() if step in (it.key, it.lifts)]
        for area in [place] if (place := table.area_of(step)) else spots[:1]:
            if step.kind in table.crowded_steps and step.card:
                crown = (area.centerx, area.top + 9)
                ui.disc(crown, 9, YELLOW, INK)
                ui.icon("crown", crown, 12, INK)
                continue
            if not taken:
                glow(ui, area.inflate(-2, -2), 10, YELLOW)
            width = ui.measure(words, bold(14)) + 36
            label = around((area.centerx, area.top - 4), width, 26).clamp(ui.bounds)
            if label.collidelist(written) < 0:
                written.append(label)
                tag(ui, words, label.center, YELLOW, size=14, icon="crown")
            else:
                ui.disc(label.center, 12, YELLOW, INK)
                ui.icon("crown", label.center, 15, INK)
