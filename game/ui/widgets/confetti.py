"""Confetti over a whole screen."""

import math
from random import Random

from game.ui.gfx.canvas import around
from game.ui.gfx.theme import AQUA, PAPER, PINK, RED, YELLOW
from game.ui.input.frame import Frame

CELEBRATION = 3.0
"""Seconds until the last scrap has fallen."""


def draw_confetti(ui: Frame, age: float) -> None:
    rng = Random(1)
    for number in range(110):
        x, lag, speed = rng.uniform(0, ui.bounds.w), rng.uniform(0, 1), rng.uniform(0.55, 0.9)
        turn = age * 7 + number
        at = (x + 22 * math.sin(turn / 2), (age - lag) * speed * ui.bounds.h - 10)
        scrap = around(at, 9, 2 + 11 * abs(math.sin(turn)))
        ui.fill(scrap, (YELLOW, PINK, AQUA, RED, PAPER)[number % 5])
