"""A screen that has been left is freed at once, whenever Python would have collected it."""

import gc
import weakref

import pytest

import game
from game.ui.screens.game_screen import GameScene
from game.ui.screens.replays.replay_screen import watch
from tests.host.test_replay import dealt, play, sample


@pytest.fixture(autouse=True)
def no_automatic_collection():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("name", game.GAMES)
def test_a_continued_game_is_freed_on_leaving(name, screen):
    app = screen.app
    play(dealt(name), 2).save()
    app.go_home()
    app.step(0)
    app.scene.accept()
    app.step(0)
    assert isinstance(app.scene, GameScene)
    table = weakref.ref(app.scene.table)
    app.go_home()
    app.step(0)
    assert table() is None


@pytest.mark.parametrize("name", game.GAMES)
def test_a_replay_is_freed_on_leaving(name, screen):
    app = screen.app
    app.go_home()
    watch(app, sample(name))
    app.step(0)
    table = weakref.ref(app.scene.playback.table)
    app.pop()
    app.step(0)
    assert table() is None
