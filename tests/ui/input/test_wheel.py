import pygame
import pytest

from game.ui.scene import Scene
from game.ui.widgets.paging import Pages
from game.ui.widgets.scrolling import Scroll

FLICKS = {
    "whole notches": [1.0] * 40,
    "with momentum": [12 * 0.9**frame for frame in range(60)],
    "gentle": [0.1] * 20,
}


class Lists(Scene):
    def __init__(self, app, part):
        super().__init__(app)
        self.parts = [part]

    def draw(self, ui):
        if isinstance(part := self.parts[0], Pages):
            (self.place,) = part.showing(range(50))
        else:
            self.place = part.draw(ui, pygame.FRect(0, 0, 30, 600), 600, 20_000)


def roll(screen, amounts, gap=1 / 60, across=0.0):
    screen.app.draw()
    for down in amounts:
        fields = {"y": -int(down), "precise_y": -down, "x": int(across), "precise_x": across}
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, **fields))
        screen.tick(gap)
    screen.wait(0.3)
    return screen.scene.place


@pytest.mark.parametrize("flick", FLICKS)
def test_a_flick_turns_one_page(screen, flick):
    screen.app.push(Lists(screen.app, Pages(1)))
    assert [roll(screen, FLICKS[flick]) for _ in range(2)] == [1, 2]
    assert roll(screen, [-amount for amount in FLICKS[flick]]) == 1


def test_each_click_of_a_wheel_turns_a_page_and_a_brush_turns_none(screen):
    screen.app.push(Lists(screen.app, Pages(1)))
    assert roll(screen, [1, 1, 1], gap=0.2) == 3
    assert roll(screen, [0.1, -0.1, 0.1]) == roll(screen, [0.3] * 9, across=4) == 3


def test_scrolling_is_smooth_and_has_a_top_speed(screen):
    screen.app.push(Lists(screen.app, Scroll()))
    assert roll(screen, FLICKS["gentle"]) == pytest.approx(140)
    assert 600 < roll(screen, FLICKS["with momentum"]) - 140 < 1500
