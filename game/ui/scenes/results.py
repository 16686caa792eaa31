"""Who won, and a rematch."""

import math
from random import Random

from pygame import FRect, Vector2

from game.core.events import GameOver
from game.core.match import AnyView
from game.core.wording import listed
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.canvas import around
from game.ui.controls import Action
from game.ui.decor import column, panel, ribbon, row, tag
from game.ui.fonts import plain, slab
from game.ui.frame import Frame
from game.ui.portraits import portrait
from game.ui.scene import Scene
from game.ui.tables import presentation_for
from game.ui.tables.presentation import Standing
from game.ui.tables.stage import overshoot, span
from game.ui.theme import AQUA, INK, MUTED, PAPER, PINK, RED, SLATE, STEEL, WELL, YELLOW
from game.ui.widgets import button

_CELEBRATION = 3.0


class ResultsScene(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        lineup: Lineup,
        public: AnyView,
        ending: GameOver,
        assisted: bool,
        rematch: Action,
        open_log: Action,
    ) -> None:
        super().__init__(app)
        self._lineup, self._winners = lineup, ending.winners
        self._assisted, self._rematch, self._open_log = assisted, rematch, open_log
        self._presentation = presentation_for(lineup.game)
        self._verdict = self._presentation.verdict(public, ending)
        self._standings = sorted(
            self._presentation.standings(public),
            key=lambda standing: (standing.player not in self._winners, -standing.score),
        )
        self._age = _CELEBRATION if app.settings.reduced_motion else 0.0
        self._peeking = False
        people = set(lineup.people)
        self._cheer = bool(self._winners) and not (people and people.isdisjoint(self._winners))
        app.mixer.play("win" if self._cheer else "lose")

    @property
    def headline(self) -> str:
        names = [self._lineup.players[player].name for player in self._winners]
        if len(names) > 2:
            return f"{len(names)} players share the win!"
        if len(names) == 1 and list(self._winners) == self._lineup.people:
            return "You win!"
        return f"{listed(names)} win{'s' * (len(names) == 1)}!" if names else "Nobody wins"

    def update(self, seconds: float) -> bool:
        moving = self._age < _CELEBRATION
        self._age += seconds
        return moving

    def back(self) -> None:
        self._peeking = not self._peeking
        self.app.dim_backdrop(not self._peeking)

    def draw(self, ui: Frame) -> None:
        if self._peeking:
            place = around((ui.bounds.centerx, ui.bounds.bottom - 40), 260, 50)
            button(ui, place, "Back to the results", self.back, YELLOW, "crown", 19)
            return
        across = 1 if len(self._standings) <= 5 else 2
        down = math.ceil(len(self._standings) / across)
        height = min(50, 300 / down) * down
        rect = around(ui.bounds.center, 560 + 190 * across, height + 322).move(0, 18)
        panel(ui, rect, YELLOW)
        banner = ribbon(self.headline, 640, YELLOW if self._winners else STEEL, 36)
        ui.put(banner, (rect.centerx, rect.y + 2), angle=-1.5)
        self._draw_winners(ui, Vector2(rect.centerx, rect.y + 108))
        ui.text(self._verdict, (rect.centerx, rect.y + 196), plain(18), "centre", rect.w - 50)
        if self._assisted:
            tag(ui, "ASSISTED BY UNDO", (rect.right - 20, rect.y + 62), SLATE, "right")
        table = FRect(rect.x + 24, rect.y + 222, rect.w - 48, height)
        places = [place for half in row(table, across, 12) for place in column(half, down, 5)]
        for place, standing in zip(places, self._standings, strict=False):
            self._draw_standing(ui, place, standing)
        rematch, peek, log, home = row(around((rect.centerx, rect.bottom - 48), 700, 52), 4, 12)
        button(ui, rematch, "Rematch", self._rematch, YELLOW, "play", 21, heavy=True)
        button(ui, peek, "See the table", self.back, icon="eye", size=18)
        button(ui, log, "Log", self._open_log, icon="cards", size=18)
        button(ui, home, "Title screen", self.app.go_home, icon="left", size=18)
        if self._cheer and self._age < _CELEBRATION:
            self._draw_confetti(ui)

    def _draw_winners(self, ui: Frame, middle: Vector2) -> None:
        if not self._winners:
            ui.art("app/mascot", around(middle, 160, 136))
            return
        step = min(120, 440 / len(self._winners))
        reach = step * (len(self._winners) - 1) / 2
        for side in (-1, 1):
            ui.art("app/trophy", around(middle + (side * (reach + 135), 8), 124, 106))
        size = 116 * overshoot(span(self._age, 0, 0.4))
        for number, player in enumerate(self._winners):
            face = portrait(self._lineup.players[player].portrait, YELLOW)
            (ui.put_moving if self._age < 0.4 else ui.put)(
                face, middle + (number * step - reach, 0), size
            )

    def _draw_standing(self, ui: Frame, rect: FRect, standing: Standing) -> None:
        player, won = self._lineup.players[standing.player], standing.player in self._winners
        team = self._presentation.team(self._lineup, standing.player)
        ui.box(rect, WELL, 9, YELLOW if won else None)
        ui.put(portrait(player.portrait), (rect.x + 26, rect.centery), min(38, rect.h - 4))
        style = slab(18, YELLOW if won else PAPER)
        name = ui.text(player.name, (rect.x + 54, rect.centery), style, width=rect.w * 0.33)
        if team:
            ui.icon(team.shape, (name.right + 13, rect.centery), 14, team.colour)
        meter = FRect(rect.x + rect.w * 0.37 + 66, rect.centery - 7, rect.w * 0.33 - 66, 14)
        best = max(1, *(each.score for each in self._standings))
        ui.box(meter, INK, 7)
        if standing.score > 0:
            meter.w = max(14, meter.w * standing.score / best)
            ui.box(meter, team.colour if team else YELLOW if won else PINK, 7)
        label = slab(17, PAPER if won else MUTED)
        ui.text(standing.label, (rect.right - 12, rect.centery), label, "right", rect.w * 0.3 - 20)

    def _draw_confetti(self, ui: Frame) -> None:
        rng = Random(1)
        for number in range(110):
            x, lag, speed = rng.uniform(0, ui.bounds.w), rng.uniform(0, 1), rng.uniform(0.55, 0.9)
            turn = self._age * 7 + number
            at = (x + 22 * math.sin(turn / 2), (self._age - lag) * speed * ui.bounds.h - 10)
            scrap = around(at, 9, 2 + 11 * abs(math.sin(turn)))
            ui.fill(scrap, (YELLOW, PINK, AQUA, RED, PAPER)[number % 5])
