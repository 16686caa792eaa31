"""The chart of scores, with its turning points marked on it and told beside it."""

import math
from itertools import count, pairwise

from pygame import FRect, Vector2

from game.ui.gfx.decor import tag
from game.ui.gfx.fonts import plain, slab
from game.ui.gfx.theme import EDGE, MUTED, SLATE, WELL, mix
from game.ui.input.frame import Frame
from game.ui.screens.results.score_timeline import ScoreTimeline
from game.ui.screens.results.story_cards import TurningPointList, draw_number
from game.ui.screens.results.turning_points import Side
from game.ui.widgets.portraits import portrait

_CAPTIONS = 304
_NUMBER = 25
_MOST_CORNERS = 600
_GRID = mix(WELL, EDGE, 0.55)


def _tidy_step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that covers the span in so many steps."""
    steps = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _corners(scores: list[int]) -> list[int]:
    """The steps at which the line turns, thinned out where the chart could not show them all."""
    last = len(scores) - 1
    steps = range(1, last)
    turns = [step for step in steps if not scores[step - 1] == scores[step] == scores[step + 1]]
    return [0, *turns[:: 1 + len(turns) // _MOST_CORNERS], last]


class ScoreChart:
    def __init__(self, timeline: ScoreTimeline) -> None:
        self._timeline, self._captions = timeline, TurningPointList(timeline)
        scores = [score for side in timeline.sides for score in side.scores]
        self._low, self._high = min(0, *scores), max(1, timeline.goal or 0, *scores)
        self._last = max(1, len(timeline.rounds) - 1)
        self._plot = FRect()
        self._corners = {side.players: _corners(side.scores) for side in timeline.sides}
        rounds = enumerate(pairwise([0, *timeline.rounds]))
        every = _tidy_step(timeline.rounds[-1] - timeline.rounds[0], 14)
        self._marked_rounds = [
            (step, now) for step, (before, now) in rounds if now != before and not now % every
        ]

    def draw(self, ui: Frame, rect: FRect, picked: Side | None) -> None:
        """The line of `picked`, or of the caption that is pointed at, stands out."""
        timeline, points = self._timeline, self._timeline.turning_points
        well = FRect(rect.topleft, (rect.w - (_CAPTIONS + 8) * bool(points), rect.h))
        beside = FRect(rect.right - _CAPTIONS, rect.y, _CAPTIONS, rect.h)
        picked = self._captions.draw(ui, beside) or picked
        ui.box(well, WELL, 10)
        title = ui.text("The race", (well.x + 14, well.y + 22), slab(19))
        ui.text(timeline.measure, (title.right + 12, title.centery + 1), plain(15, MUTED))
        partners = max(len(side.players) for side in timeline.sides)
        self._plot = FRect(well.x + 50, well.y + 58, well.w - 88 - 20 * partners, well.h - 104)
        self._draw_scores(ui)
        self._draw_rounds(ui, well)
        faces = self._face_heights()
        for side in sorted(timeline.sides, key=lambda side: (side is picked, side.won)):
            face = faces[timeline.sides.index(side)]
            self._draw_line(ui, side, face, picked)
        self._draw_numbers(ui)

    def _draw_numbers(self, ui: Frame) -> None:
        """One that would cover an earlier one moves towards the middle of the chart."""
        placed: list[Vector2] = []
        for number, point in enumerate(self._timeline.turning_points, start=1):
            at = self._at(point.step, point.side)
            shift = _NUMBER / 4 if at.y < self._plot.centery else -_NUMBER / 4
            while any(at.distance_to(other) < _NUMBER for other in placed):
                at.y += shift
            placed.append(at)
            draw_number(ui, number, at, point.side.colour)

    def _x(self, step: float) -> float:
        return self._plot.x + self._plot.w * step / self._last

    def _y(self, score: float) -> float:
        return self._plot.bottom - self._plot.h * (score - self._low) / (self._high - self._low)

    def _at(self, step: int, side: Side) -> Vector2:
        """Each line has a lane of its own, so that equal scores do not hide each other."""
        sides = self._timeline.sides
        lanes = min(0.45 * self._plot.h / (self._high - self._low), 4 * len(sides), 24)
        lane = (sides.index(side) + 0.5) / len(sides) - 0.5
        return Vector2(self._x(step), self._y(side.scores[step]) + lane * lanes)

    def _draw_scores(self, ui: Frame) -> None:
        plot, step = self._plot, _tidy_step(self._high - self._low, 6)
        for score in range(math.ceil(self._low / step) * step, self._high + 1, step):
            ui.fill(FRect(plot.x, self._y(score), plot.w, 1), _GRID)
            ui.text(str(score), (plot.x - 10, self._y(score)), plain(14, MUTED), "right")
        if self._timeline.goal is not None:
            y = self._y(self._timeline.goal)
            for x in range(0, int(plot.w) - 6, 14):
                ui.fill(FRect(plot.x + x, y - 1, 8, 2), MUTED)
            tag(ui, "GOAL", (plot.x + 8, y), SLATE, "left", icon="flag")

    def _draw_rounds(self, ui: Frame, well: FRect) -> None:
        plot, y = self._plot, well.bottom - 16
        free = ui.text("Round", (well.x + 12, y), plain(14, MUTED)).right
        for step, now in self._marked_rounds:
            x = self._x(step)
            if x > free + 12:
                ui.fill(FRect(x, plot.y, 1, plot.h + 16), _GRID)
                free = ui.text(str(now), (x, y), plain(14, MUTED), "centre").right

    @property
    def _face_size(self) -> float:
        return min(30, (self._plot.h + 50) // len(self._timeline.sides))

    def _face_heights(self) -> list[float]:
        """Beside the end of each line, pushed apart where they would overlap."""
        heights = [self._at(len(run.scores) - 1, run).y for run in self._timeline.sides]
        order = sorted(range(len(heights)), key=heights.__getitem__)
        gap = self._face_size
        for upper, lower in pairwise(order):
            heights[lower] = max(heights[lower], heights[upper] + gap)
        floor = self._plot.bottom + 14
        for side in reversed(order):
            heights[side] = min(heights[side], floor)
            floor = heights[side] - gap
        return heights

    def _draw_line(self, ui: Frame, side: Side, face: float, picked: Side | None) -> None:
        corners = [self._at(step, side) for step in self._corners[side.players]]
        corners.append(Vector2(self._plot.right + 26, face))
        stands_out = side.won if picked is None else side is picked
        colour = side.colour if stands_out or picked is None else mix(side.colour, WELL, 0.7)
        ui.stroke(corners, colour, 5 if stands_out else 2.5 if len(self._timeline.sides) < 7 else 2)
        for number, player in enumerate(side.players):
            image = portrait(self._timeline.players[player].portrait, side.colour)
            ui.put(image, (self._plot.right + 34 + 22 * number, face), self._face_size)
