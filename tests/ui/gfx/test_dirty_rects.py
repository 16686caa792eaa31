"""A frame that is repainted in part has the very pixels of one that is painted whole."""

from random import Random

import pygame
import pytest
from pygame import Rect, Surface

import game
from game.ui.gfx.dirty_rects import DirtyRects, Layer

SIZE = (90, 60)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def pictures(rng):
    for _ in range(8):
        picture = Surface((rng.randint(1, 70), rng.randint(1, 50)), pygame.SRCALPHA)
        for _ in range(5):
            patch = Rect([rng.randrange(40) for _ in range(4)])
            picture.fill([rng.randrange(256) for _ in range(4)], patch)
        yield picture


def any_stroke(rng, looks):
    place = Rect(rng.randint(-20, 80), rng.randint(-20, 50), rng.randint(1, 50), rng.randint(1, 40))
    clip = rng.choice([Rect((0, 0), SIZE), Rect(10, 10, 50, 30)])
    return rng.choice(looks), place, clip


def paint(dirty_rects, strokes):
    for look, place, clip in strokes:
        dirty_rects.clip = clip
        if isinstance(look, str):
            dirty_rects.fill(look, place)
        else:
            dirty_rects.blit(look, place.x, place.y)
    dirty_rects.clip = Rect((0, 0), SIZE)
    return pixels(dirty_rects.flush())


def test_strokes_that_come_go_repeat_and_change_order(screen):
    rng, surface = Random(1), Surface(SIZE)
    looks = [*pictures(rng), "#ff8000", "#0080ff80"]
    layer, strokes = Layer(surface), [any_stroke(rng, looks) for _ in range(12)]
    for _ in range(400):
        taken = strokes.pop(rng.randrange(len(strokes)))
        put = rng.choice([taken, rng.choice(strokes), any_stroke(rng, looks)])
        strokes.insert(rng.randrange(len(strokes) + 1), put)
        assert paint(DirtyRects(surface, layer), strokes) == paint(
            DirtyRects(Surface(SIZE)), strokes
        )


def test_a_fill_that_begins_outside_is_cut_and_not_moved(screen):
    surface = Surface(SIZE)
    DirtyRects(surface).fill("#ffffff", Rect(-10, -10, 15, 15))
    assert surface.get_at((4, 4)) == pygame.Color("white")
    assert surface.get_at((5, 5)) == pygame.Color("black")


@pytest.mark.parametrize("name", game.GAMES)
def test_a_table_in_motion(screen, name):
    app = screen.app
    screen.deal(name, "easy,easy")
    for _ in range(12):
        screen.wait(1.11, 0.37)
        app.draw()
        kept = screen.pixels()
        app._layer = Layer(app.window.get_surface())
        assert screen.pixels() == kept
