"""The title screen's life. Smooth motion is dear, so it comes in short spells."""

import math

from pygame import FRect, Vector2

from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import arc
from game.ui.gfx.theme import PAPER, WHITE, faded
from game.ui.table.effects import drawing

_TWINKLE = 0.5
_BOB, _BOB_HEIGHT = 1.6, 6
_FIRST_FLIGHT, _BETWEEN_FLIGHTS, _FLIGHT = 2.0, 40.0, 2.6
_STARS = (
    (70, 50),
    (182, 218),
    (236, 30),
    (28, 150),
    (1052, 26),
    (1236, 96),
    (1120, 214),
    (1190, 36),
)


def _paint_star(canvas: Canvas) -> None:
    tips = [Vector2(12 / (1 + n % 2 * 2.6), 0).rotate(45 * n) for n in range(8)]
    canvas.polygon([canvas.bounds.center + tip for tip in tips], WHITE, None, 0)


_STAR = Sprite("twinkle", (26, 26), _paint_star)


class TitleMotion:
    """Stars twinkle, a rocket goes by now and then, and the mascot bobs when it is stirred."""

    def __init__(self) -> None:
        self._clock = self._bob_left = 0.0

    def stir(self) -> None:
        self._bob_left = self._bob_left if self._bob_left > 0 else _BOB

    def tick(self, seconds: float) -> bool:
        """True if that changes the picture."""
        before, bobbing = (self._twinkles, self._flown), self._bob_left > 0
        self._clock, self._bob_left = self._clock + seconds, max(0, self._bob_left - seconds)
        if self._flown is not None and self._flown < 0.3:
            self.stir()
        return bobbing or before != (self._twinkles, self._flown)

    @property
    def _twinkles(self) -> int:
        return int(self._clock / _TWINKLE)

    @property
    def _flown(self) -> float | None:
        share = (self._clock - _FIRST_FLIGHT) % _BETWEEN_FLIGHTS / _FLIGHT
        return share if share < 1 else None

    @property
    def bob(self) -> float:
        return _BOB_HEIGHT * math.sin(self._bob_left / _BOB * math.tau)

    def draw_sky(self, canvas: Canvas, page: FRect) -> None:
        for number, star in enumerate(_STARS):
            if width := (0, 12, 24, 14, 0)[(self._twinkles + 2 * number) % 5]:
                canvas.put(_STAR, page.topleft + Vector2(star), width)
        if (share := self._flown) is None:
            return
        start, end = (-330, page.y + 400), (canvas.bounds.w + 330, page.y + 300)
        for puff in range(1, 10):
            laid = (math.floor(share * 60) - puff) / 60
            smoke = faded(PAPER, 0.7 * (1 - puff / 10))
            canvas.disc(arc(start, end, 70, laid - 0.012), 5 + puff, smoke)
        at = arc(start, end, 70, share)
        heading = Vector2(1, 0).angle_to(arc(start, end, 70, share + 0.01) - at)
        canvas.put_moving(drawing("nuclear-war/rocket", 96), at, 96, heading)
