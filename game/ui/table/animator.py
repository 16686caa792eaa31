"""Time at the table: a script that pauses between steps, and the effects that it sets going."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from game.ui.gfx.canvas import Canvas, Point
from game.ui.input.controls import Action

Script = Iterator[float]
"""Yields the seconds to wait before it goes on."""
UNTIL_RESUMED = math.inf
_GLIDE_RATE = 16
_INSTANT = 1e-6


class Pose(NamedTuple):
    """Where a card lies, and how large."""

    at: Point
    width: float
    angle: float = 0


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def span(share: float, start: float, end: float) -> float:
    """How far `share` has come between two points of an effect, from 0 to 1."""
    return min(1.0, max(0.0, (share - start) / (end - start)))


@dataclass
class _Effect:
    draw: Callable[[Canvas, float], object]
    seconds: float
    age: float
    done: Action | None
    key: Hashable = None

    @property
    def left(self) -> float:
        return self.seconds - self.age


class Animator:
    def __init__(self) -> None:
        self._script: Script | None = None
        self._wait = 0.0
        self._effects: list[_Effect] = []
        self._glides: dict[Hashable, tuple[Vector2, Vector2]] = {}
        self._glides_drawn: set[Hashable] = set()

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def paused(self) -> bool:
        return self.busy and self._wait == UNTIL_RESUMED

    def run(self, script: Script) -> None:
        self._script, self._wait = script, 0.0

    def resume(self) -> None:
        self._wait = 0.0

    def clear(self) -> None:
        self._script, self._effects = None, []

    def drop_effects(self) -> None:
        self._effects = []

    def show(
        self,
        draw: Callable[[Canvas, float], object],
        seconds: float,
        delay: float = 0,
        done: Action | None = None,
    ) -> None:
        """Call `draw` each frame with a share from 0 to 1, and `done` at the end."""
        self._effects.append(_Effect(draw, seconds, -delay, done))

    def start(self, key: Hashable, seconds: float) -> None:
        """Time a change that the table draws itself. Nothing waits for it."""
        self._effects.append(_Effect(lambda *_: None, seconds, 0, None, key))

    def progress(self, key: Hashable) -> float | None:
        """From 0 to 1 while the change is under way, and else `None`."""
        return next((it.age / it.seconds for it in self._effects if it.key == key), None)

    def settle(self) -> Script:
        """Wait for the effects that still have something to do at their end, such as landing."""
        while left := [each.left for each in self._effects if each.done]:
            yield max(left)

    def glide(self, key: Hashable, to: Point, start: Point | None = None) -> Vector2:
        """Where to draw a thing that belongs at `to` and slides there when that changes."""
        at = self._glides[key][0] if key in self._glides else Vector2(start or to)
        self._glides[key] = (at, Vector2(to))
        self._glides_drawn.add(key)
        return at

    def count(self, key: Hashable, to: float) -> float:
        """A number that runs up or down to its value."""
        return self.glide(key, (to, 0)).x

    def place(self, key: Hashable, at: Point) -> None:
        """Put a gliding thing somewhere at once, as the pointer does with what it drags."""
        self._glides[key] = (Vector2(at), Vector2(at))
        self._glides_drawn.add(key)

    def advance(self, seconds: float) -> bool:
        """True if anything moved."""
        moved = self._advance_glides(seconds) or bool(self._effects)
        moved |= self.busy and not self.paused
        while self._script is not None and self._wait <= seconds:
            self._age(self._wait)
            seconds -= self._wait
            wait = next(self._script, None)
            self._wait = wait or 0.0
            if wait is None:
                self._script = None
        self._wait = max(0.0, self._wait - seconds)
        self._age(seconds)
        return moved

    def draw(self, canvas: Canvas) -> None:
        """The effects, over a table that has just been drawn."""
        # They change with every frame, so the table's kept picture ends here, under them.
        canvas.dirty_rects.flush()
        for effect in self._effects:
            if effect.age >= 0:
                effect.draw(canvas, effect.age / effect.seconds)
        self._glides = {key: self._glides[key] for key in self._glides_drawn}
        self._glides_drawn = set()

    def _age(self, seconds: float) -> None:
        for effect in self._effects:
            effect.age += seconds
        finished = [effect for effect in self._effects if effect.left <= _INSTANT]
        self._effects = [effect for effect in self._effects if effect.left > _INSTANT]
        for effect in sorted(finished, key=lambda effect: effect.left):
            if effect.done is not None:
                effect.done()

    def _advance_glides(self, seconds: float) -> bool:
        moving = [(at, to) for at, to in self._glides.values() if at != to]
        for at, to in moving:
            near = at.distance_to(to) < 0.4
            at.update(to if near else at.lerp(to, 1 - math.exp(-_GLIDE_RATE * seconds)))
        return bool(moving)
