"""A player's chance over the game, with pins for the largest swings and the costly decisions."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from game.ai.review import Grade, Point
from game.storage.lineup import Player
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import (
    AQUA,
    EDGE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PURPLE,
    RED,
    WELL,
    WHITE,
    YELLOW,
    faded,
    lighter,
    mix,
)
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.debrief.story import Story
from game.ui.widgets.portraits import portrait

GRADE_COLOURS: dict[Grade, str] = {
    "good": GREEN,
    "loose": YELLOW,
    "mistake": ORANGE,
    "blunder": RED,
}
_GRID = mix(WELL, EDGE, 0.55)
_MOST_CORNERS = 400
_LEGEND = (
    ("Costly decision", RED, "warning"),
    ("Bad luck", PURPLE, "down"),
    ("Good luck", GREEN, "up"),
)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def draw_badge(ui: Frame, at: Sequence[float], colour: str, mark: str, radius: float = 12) -> None:
    """The `mark` is a number, or the name of an icon."""
    centre = (at[0], at[1])
    ui.disc(centre, radius, colour, INK, 2)
    if mark.isdigit():
        ui.text(mark, centre, slab(radius + 4, WHITE), "centre")
    else:
        ui.icon(mark, centre, radius + 1, WHITE)


class ChanceChart:
    def __init__(self, story: Story, players: Sequence[Player]) -> None:
        self._story, self._players, self._points = story, players, story.report.points
        self._plot = FRect()
        self._taken: list[FRect] = []
        self._corners: list[Vector2] = []
        self._labels: list[tuple[list[Span], FRect]] = []

    def draw(self, ui: Frame, rect: FRect) -> None:
        panel(ui, rect)
        ui.text("Chance of winning", (rect.x + 17, rect.y + 25), slab(20))
        right = rect.right - 18
        for label, colour, icon in _LEGEND:
            left = ui.text(label, (right, rect.y + 25), bold(15), "right").x
            draw_badge(ui, (left - 16, rect.y + 25), colour, icon, 10)
            right = left - 46
        well = FRect(rect.x + 10, rect.y + 46, rect.w - 20, rect.h - 56)
        ui.box(well, WELL, 10)
        self._plot = FRect(well.x + 56, well.y + 16, well.w - 92, well.h - 46)
        self._taken, self._labels = [], []
        self._draw_axes(ui, well)
        self._draw_line(ui)
        for number, decision in enumerate(self._story.decisions, start=1):
            verdict = decision.verdict
            at = self._at(Point(verdict.position, 0, verdict.played.chance))
            ui.stroke([self._at(Point(verdict.position, 0, verdict.best.chance)), at], RED, 5)
            self._pin(ui, at, RED, str(number), "", -verdict.points, decision.reason)
        for swing, label, tip in self._story.swings:
            colour, icon = (GREEN, "up") if swing.change > 0 else (PURPLE, "down")
            self._pin(
                ui, self._at(swing.point), colour, icon, label, round(100 * swing.change), tip
            )
        for words, place in self._labels:  # Last, so that no stalk strikes through them.
            ui.box(place, faded(WELL, 0.85), 5)
            ui.text(words, place.center, align="centre", width=place.w)

    def _at(self, point: Point) -> Vector2:
        first, last, plot = self._points[0].position, self._points[-1].position, self._plot
        share = (point.position - first) / max(1, last - first)
        return Vector2(plot.x + plot.w * share, plot.bottom - plot.h * point.chance)

    def _draw_axes(self, ui: Frame, well: FRect) -> None:
        plot, y = self._plot, well.bottom - 14
        for quarter in range(5):
            level = plot.bottom - plot.h * quarter / 4
            ui.fill(FRect(plot.x, level, plot.w, 1), _GRID)
            ui.text(f"{25 * quarter}%", (plot.x - 10, level), plain(14, MUTED), "right")
        free, shown = ui.text("Round", (well.x + 6, y), plain(14, MUTED)).right - 14, 0
        for point in self._points:
            if point.round > shown and (x := self._at(point).x) > free + 20:
                free = ui.text(str(point.round), (x, y), plain(14, MUTED), "centre").right
            shown = max(shown, point.round)

    def _draw_line(self, ui: Frame) -> None:
        plot, points = self._plot, self._points
        step = 1 + len(points) // _MOST_CORNERS
        self._corners = corners = [*map(self._at, (*points[:-1:step], points[-1]))]
        ui.polygon([*corners, plot.bottomright, plot.bottomleft], faded(AQUA, 0.3), AQUA + "00", 0)
        for x in range(0, int(plot.w) - 6, 12):
            ui.fill(FRect(plot.x + x, corners[0].y - 1, 6, 1.5), MUTED)
        ui.stroke(corners, AQUA, 3.5)
        ui.disc(corners[0], 5, PAPER, INK, 2)
        ui.spot(Hotspot("even share", around(corners[0], 20), tip="An even share", focusable=False))
        if winners := self._story.winners:
            face = around((plot.right + 14, plot.y + 4), 34)
            tip = f"{self._players[winners[0]].name} won."
            ui.spot(Hotspot("winner", face, tip=tip, focusable=False))
            ui.put(portrait(self._players[winners[0]].portrait, YELLOW), face.center, face.w)
            self._taken.append(face)

    def _pin(
        self, ui: Frame, at: Vector2, colour: str, mark: str, label: str, change: int, tip: str
    ) -> None:
        """A badge on a stalk, under its words, in the nearest place that is still free."""
        words = [Span(f"{label} ", bold(14)), Span(signed(change), bold(14, lighter(colour, 0.3)))]
        size, room = (min(190, ui.measure(words) + 6), 46), self._plot.inflate(24, 24)
        lifts = sorted(range(-220, 221, 12), key=lambda lift: abs(lift + 44) + 30 * (lift > 0))
        places = (around(at + (0, lift), *size).clamp(room) for lift in lifts)
        free = [it for it in places if it.collidelist(self._taken) < 0 and not it.collidepoint(at)]
        if not free:
            return
        clear = (it for it in free if not any(it.clipline(*leg) for leg in pairwise(self._corners)))
        place = next(clear, free[0])
        self._taken.append(place)
        badge, text = (place.bottom - 13, place.y + 9)
        if place.centery > at.y:
            badge, text = (place.y + 13, place.bottom - 9)
        ui.stroke([at, (at.x, badge)], colour, 2)
        ui.disc(at, 4.5, colour, INK, 1.5)
        draw_badge(ui, (at.x, badge), colour, mark)
        self._labels.append((words, around((place.centerx, text), place.w, 18)))
        ui.spot(Hotspot(("pin", len(self._taken)), place, tip=tip, focusable=False))
