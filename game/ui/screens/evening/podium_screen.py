"""The end of an evening or of a match."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.core.wording import counted, listed
from game.host.evening_scores import Ranked
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import column, halftone, panel, plate, ribbon, row
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import INK, MUTED, ORANGE, PAPER, STEEL, YELLOW, lighter, shade
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.table.animator import overshoot, span
from game.ui.widgets.button_grid import Entry, draw_button_grid
from game.ui.widgets.confetti import CELEBRATION, draw_confetti
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import if_cut, narrowed

_STEPS = {1: (236, YELLOW), 2: (192, lighter(STEEL, 0.45)), 3: (156, ORANGE)}
_MOST_BELOW = 12


class PodiumScene(Scene):
    def __init__(
        self, app: App, ranking: Sequence[Ranked], prize: str, entries: Sequence[Entry]
    ) -> None:
        super().__init__(app)
        self.ranking, self._prize, self._entries = ranking, prize, entries
        self._age = CELEBRATION if app.settings.reduced_motion else 0.0
        app.mixer.play("win")

    @property
    def headline(self) -> str:
        names = [each.name for each in self.ranking if each.place == 1]
        if len(names) == 1:
            return f"{names[0]} wins the {self._prize}!"
        who = listed(names) if len(names) == 2 else f"{len(names)} players"
        return f"{who} share the {self._prize}!"

    def update(self, seconds: float) -> bool:
        moving = self._age < CELEBRATION
        self._age += seconds
        return moving

    def draw(self, ui: Frame) -> None:
        page, rest = ui.page, self.ranking[3:][:_MOST_BELOW]
        floor = page.y + (500 if len(rest) > 4 else 548 if rest else 600)
        scenery.blast(ui, (page.centerx, page.y + 210), floor)
        ui.put(ribbon(self.headline, 860, YELLOW, 36), (page.centerx, page.y + 52), angle=-1)
        top = self.ranking[:3]
        for ranked, side in zip(top, (0, -1, 1), strict=False):
            x = page.centerx + side * 262 + (131 if len(top) == 2 else 0)
            self._draw_step(ui, x, floor, ranked)
        if rest:
            self._draw_rest(ui, FRect(page.x + 60, floor + 16, page.w - 120, 0), rest)
        buttons = around((page.centerx, page.bottom - 42), 270 * len(self._entries), 52)
        draw_button_grid(ui, buttons, self._entries, size=20)
        if self._age < CELEBRATION:
            draw_confetti(ui, self._age)

    def _draw_step(self, ui: Frame, x: float, floor: float, ranked: Ranked) -> None:
        height, colour = _STEPS[ranked.place]
        step = FRect(x - 126, floor - height, 252, height)
        plate(ui, step, colour, 8)
        halftone(ui, FRect(step.x + 4, step.bottom - 30, step.w - 8, 26), shade(colour))
        ui.text(str(ranked.place), (x, step.y + 34), slab(46, PAPER, 4), "centre")
        style = narrowed(ui, ranked.name, slab(26, INK), step.w - 24)
        ui.text(ranked.name, (x, step.y + 80), style, "centre", step.w - 24)
        words = f"{ranked.points:,} points, {counted(ranked.wins, 'win')}"
        ui.text(words, (x, step.y + 111), bold(19, INK), "centre", step.w - 24)
        full, start = 144 if ranked.place == 1 else 120, (3 - ranked.place) * 0.4
        size = full * overshoot(span(self._age, start, start + 0.4))
        face, at = portrait(ranked.portrait, colour), (x, step.y - full / 2 + 2)
        if size > 1:
            (ui.put_moving if self._age < start + 0.4 else ui.put)(face, at, size)
        if ranked.place == 1:
            ui.art("app/trophy", around((x + 92, step.y - 30), 74, 63))

    def _draw_rest(self, ui: Frame, rect: FRect, rest: Sequence[Ranked]) -> None:
        across = min(4, len(rest))
        down = ceil(len(rest) / across)
        rect = around(rect.center, across * rect.w / 4, 0)
        rect.h = 60 if down == 1 else 14 + 36 * down
        panel(ui, rect)
        lines = column(rect.inflate(-24, -14), down, 0)
        places = [place for line in lines for place in row(line, across, 20)]
        room = places[0].w - 128
        for place, ranked in zip(places, rest, strict=False):
            ui.text(str(ranked.place), (place.x + 12, place.centery), slab(17, MUTED), "centre")
            ui.put(portrait(ranked.portrait), (place.x + 46, place.centery), place.h - 4)
            name = ui.text(ranked.name, (place.x + 74, place.centery), bold(18), width=room)
            if whole := if_cut(ui, ranked.name, bold(18), room):
                ui.spot(Hotspot(("name", whole), name, tip=whole, focusable=False))
            ui.text(f"{ranked.points:,}", place.midright, plain(18, MUTED), "right", 50)
