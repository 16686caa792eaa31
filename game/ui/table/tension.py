"""Warning tape and a tag on whoever is close to winning or falling, and the music to match."""

from typing import Any

from pygame import FRect

from game.core.match import AnyView, View
from game.host.alerts import Alert
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import glow, hazard, tag
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import RED, YELLOW
from game.ui.table.animator import overshoot, span
from game.ui.table.base import Table

_LOOKS = {"winning": (YELLOW, "crown", "whistle"), "falling": (RED, "skull", "alarm")}
_ARRIVAL = 0.45
_MUSIC_LINGERS = 10.0
"""Seconds, so that a lead which comes and goes does not chop the music up."""
_SIZE = 14


class Tension:
    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self.alerts: dict[int, Alert] = {}
        self._ages: dict[int, float] = {}
        self._view: AnyView | None = None
        self._calm_for = _MUSIC_LINGERS

    @property
    def music(self) -> str:
        game = self._table.view.rules.name
        over = self._table.state.winners is not None
        return game if over or self._calm_for >= _MUSIC_LINGERS else f"{game}-tense"

    def tick(self, seconds: float) -> bool:
        """True if that changes the picture."""
        before = self.alerts
        if self._view is not self._table.view:
            self._follow(self._table.view)
        self._calm_for = 0.0 if self.alerts else self._calm_for + seconds
        arriving = any(age < _ARRIVAL for age in self._ages.values())
        self._ages = {player: age + seconds for player, age in self._ages.items()}
        return arriving or before != self.alerts

    def _follow(self, view: AnyView) -> None:
        """The table takes a new view only once a move has been shown, so nothing is told early."""
        table, rules = self._table, view.rules
        public = View(rules, None, rules.mask(view.state, None)[0], ())
        found = table.client.policy.alerts(public) if view.state.winners is None else ()
        alerts, ages = {alert.player: alert for alert in reversed(found)}, {}
        for player, alert in alerts.items():
            old = self.alerts.get(player)
            if self._view is not None and (old is None or old.close_to != alert.close_to):
                table.sound(_LOOKS[alert.close_to][2])
            ages[player] = self._ages[player] if old == alert else _ARRIVAL * table.calm
        self._view, self.alerts, self._ages = view, alerts, ages

    def draw(self, canvas: Canvas) -> None:
        table = self._table
        if table.state.winners is not None or table.margins is None or table.haste > 1:
            return
        for player, alert in self.alerts.items():
            panel = table.panel_of(player)
            if alert.close_to == "winning":
                hazard(canvas, panel.inflate(5, 5), 6, 13)
            else:
                glow(canvas, panel.inflate(-5, -5), 11, RED)
            label = _label(canvas, alert)
            place = around(table.alert_place(player), *label.size).clamp(canvas.bounds)
            if table.tip_place is not None and place.colliderect(table.tip_place):
                place.left = table.tip_place.right + 4
            grown = overshoot(span(self._ages[player], 0, _ARRIVAL))
            canvas.put_zoomed(label, place.center, label.size[0], 0, grown)


def _label(canvas: Canvas, alert: Alert) -> Sprite:
    colour, icon, _ = _LOOKS[alert.close_to]
    area = FRect(0, 0, round(canvas.measure(alert.words, bold(_SIZE))) + 2 * _SIZE + 10, _SIZE + 13)

    def paint(sheet: Canvas) -> None:
        tag(sheet, alert.words, area.center, colour, size=_SIZE, icon=icon)

    return Sprite(("alert", alert.close_to, alert.words), area.size, paint)
