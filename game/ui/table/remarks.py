"""The players' faces as a game goes on, and the computer's remarks, in a bubble by its panel."""

from collections.abc import Iterator, Sequence
from typing import Any

from pygame import FRect, Vector2

from game.core.events import Event, GameOver
from game.host.banter import Banter, Reaction, Remark
from game.host.characters import Mood
from game.ui.gfx.canvas import Canvas, Point, around
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import italic
from game.ui.gfx.theme import INK, WHITE
from game.ui.input.controls import Controls
from game.ui.input.frame import Frame
from game.ui.table.base import Table

_REMARK_SECONDS, _MOOD_SECONDS = 2.8, 3.2
_REPLY_SECONDS = 1.8
"""How long a remark stays when another is waiting."""
_STYLE = italic(16, INK)
_HEIGHT, _GAP, _TAIL, _CORNER = 28, 2, 12, 20
_SLIDE = 40
_TALLEST = 70
"""Of a button."""


class Remarks:
    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._said: set[str] = set()
        """Outlasts an undo, which the banter forgets."""
        self._placed_for: object = None
        self._bubble: FRect | None = None
        self._start_over()

    def _start_over(self) -> None:
        self._history, self._heard = self._table.client.history, 0
        self._banter = Banter(self._table.view.rules.name, self._table.players)
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._waiting: list[Remark] = []
        self.speech: Remark | None = None
        self._age = 0.0

    def _catch_up(self) -> Reaction | None:
        """With all that has happened unshown, as before a game was continued. Returns the last."""
        if self._history is not self._table.client.history:
            self._start_over()
        events, self._heard = self._history[self._heard :], len(self._history)
        reactions = [self._banter.hear(event) for event in events]
        return reactions[-1] if reactions else None

    def hear(self, event: Event) -> None:
        """The event has just been added to the history."""
        if (reaction := self._catch_up()) is None:
            return
        self._moods |= {each: (mood, _MOOD_SECONDS) for each, mood in reaction.moods.items()}
        fresh = [it for it in reaction.remarks if it.line not in self._said]
        # The last words are part of the victory's own scene.
        if fresh and not isinstance(event, GameOver):
            self._waiting = fresh

    def tick(self, seconds: float) -> bool:
        """True at the moment that a remark or a face changes."""
        self._catch_up()
        table, before = self._table, (self.speech, self._table.moods)
        self._age += seconds
        if self._age >= (_REPLY_SECONDS if self._waiting else _REMARK_SECONDS):
            self.speech = None
        if self.speech is None and self._waiting:
            self.speech, self._age = self._waiting.pop(0), 0.0
            self._said.add(self.speech.line)
        passing = self._moods.items()
        self._moods = {each: (mood, left - seconds) for each, (mood, left) in passing if left > 0}
        table.moods = {each: mood for each, (mood, left) in self._moods.items() if left > 0}
        table.moods |= self._banter.outcomes
        return before != (self.speech, table.moods)

    def draw(self, ui: Frame) -> None:
        if self.speech is None:
            return
        speaker, words, lens = self.speech.speaker, self.speech.words, ui.magnified()
        size = Vector2(lens.measure(words, _STYLE) + 26, _HEIGHT) * lens.zoom
        panel, mouth = self._table.panel_of(speaker), Vector2(self._table.portrait_of(speaker))
        buttons = buttons_in(ui.controls, self._table)
        # The search for a place is too slow for every frame.
        if self._placed_for != (situation := (size, panel.copy(), buttons)):
            self._placed_for = situation
            self._bubble = bubble_for(self._table, speaker, size, buttons)
        if (bubble := self._bubble) is None:
            return
        _draw_bubble(lens, lens.seen(bubble), lens.seen(panel), mouth / lens.zoom)
        lens.text(words, lens.seen(bubble).center, _STYLE, "centre")


def buttons_in(controls: Controls, table: Table[Any]) -> list[FRect]:
    """With the toolbar's that cannot be pressed just now. A pile or the log is only a landmark."""
    tools, spots = table.commands._fields, controls.spots.values()
    return [it.rect for it in spots if (it.click or it.key in tools) and it.rect.h <= _TALLEST]


def bubble_for(
    table: Table[Any], speaker: int, size: Point, buttons: Sequence[FRect]
) -> FRect | None:
    """The place against the speaker's panel that hides the least, and is nearest their face.

    `None` if every place would lie on a button or a panel.
    """
    mouth, landmarks = Vector2(table.portrait_of(speaker)), table.landmarks
    panels = [table.panel_of(player) for player in range(len(table.players))]

    def cost(place: FRect) -> float:
        return _covered(place, landmarks) + mouth.distance_to(place.center)

    window = table.bounds.inflate(-6, -6)
    places = (place.clamp(window) for place in _places_around(panels[speaker], mouth, size))
    kept_clear = [*panels, *buttons]
    return min((it for it in places if it.collidelist(kept_clear) < 0), key=cost, default=None)


def _places_around(panel: FRect, mouth: Vector2, size: Point) -> Iterator[FRect]:
    width, height = size
    for side in (-1, 1):
        across = side * ((panel.w + width) / 2 + _TAIL / 2)
        for y in (mouth.y, panel.top + _CORNER, panel.bottom - _CORNER):
            yield around((panel.centerx + across, y), width, height)
        y = panel.centery + side * ((panel.h + height) / 2 + _GAP)
        for left in range(int(panel.left - width) + _SLIDE, int(panel.right) - _SLIDE, _SLIDE // 2):
            yield FRect(left, y - height / 2, width, height)


def _covered(place: FRect, rects: list[FRect]) -> float:
    overlaps = (place.clip(rects[index]) for index in place.collidelistall(rects))
    return sum(overlap.w * overlap.h for overlap in overlaps)


def _nearest(rect: FRect, to: Point) -> Vector2:
    return Vector2(min(max(to[0], rect.left), rect.right), min(max(to[1], rect.top), rect.bottom))


def _draw_bubble(canvas: Canvas, bubble: FRect, panel: FRect, mouth: Point) -> None:
    """Its tail just reaches into the panel."""
    root = _nearest(bubble.inflate(-2 * _CORNER, 2 - bubble.h), mouth)
    if bubble.centery > panel.bottom or bubble.centery < panel.top:
        way = Vector2(0, 1 if bubble.centery < panel.top else -1)
        root.y = bubble.centery + way.y * (bubble.h / 2 - 4)
    else:
        way = Vector2(1 if bubble.centerx < panel.centerx else -1, 0)
        root.x = bubble.centerx + way.x * (bubble.w / 2 - 6)
    tail = [root + way.rotate(90) * 8, root + way * (_TAIL + 4), root - way.rotate(90) * 8]
    canvas.polygon(tail, WHITE, INK, 5)
    plate(canvas, bubble, WHITE, 13)
    canvas.polygon(tail, WHITE, None, 0)
