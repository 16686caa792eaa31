"""Which pictures are kept."""

import pytest
from pygame import Surface

from game.ui.gfx.cache import SURFACES, SurfaceCache


def is_kept(cache, key):
    fresh = Surface((1, 1))
    return cache.get(key, lambda: fresh) is not fresh


def test_the_least_recently_used_goes_when_the_budget_is_spent():
    cache, screenful = SurfaceCache(), Surface((1920, 1080))
    for key in (*range(8), 0, 8):
        cache.get(key, lambda: screenful)
    assert is_kept(cache, 0)
    assert not is_kept(cache, 1)


@pytest.mark.cold_pictures
def test_a_picture_outlasts_the_scene_that_used_it_but_not_the_next(screen):
    for key in ("used again", "left alone"):
        SURFACES.get(key, lambda: Surface((1, 1)))
    screen.app.go_home()
    assert is_kept(SURFACES, "used again")
    screen.app.go_home()
    assert is_kept(SURFACES, "used again")
    assert not is_kept(SURFACES, "left alone")
