"""Everything without a mouse."""

import pygame
import pytest

import game
from game.ui.screens.keys import KeysScene
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.screens.title import TitleScene
from tests.ui.games import play_to_the_end
from tests.ui.keyboard import KeyboardDriver

SHORT_GAMES = {"nuked": {"goal": 100}}


@pytest.fixture
def keys(screen):
    # Every Tab draws a frame, and these tests need only its spots.
    screen.app.window.get_surface().set_clip((0, 0, 1, 1))
    return KeyboardDriver(screen.app)


@pytest.mark.parametrize("name", game.GAMES)
def test_a_whole_game_from_the_title_and_back(keys, name, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    keys.click(("play", name))
    for player in keys.scene.lineup.players[1:]:
        player.level = "random"
    keys.scene.lineup.options.update(SHORT_GAMES.get(name, {}))
    keys.click("Start")
    play_to_the_end(keys)
    assert isinstance(keys.scene, ResultsScene)
    keys.click("Title screen")
    assert isinstance(keys.scene, TitleScene)


def test_the_keys_are_listed_by_f1_in_settings_and_in_the_pause_menu(keys):
    keys.key("f1")
    assert isinstance(keys.scene, KeysScene)
    keys.key("f1")
    keys.click("Settings")
    keys.click("Keys")
    assert isinstance(keys.scene, KeysScene)
    keys.deal("nuked", "human,random")
    keys.key("escape")
    keys.click("Keys")
    assert isinstance(keys.scene, KeysScene)


def test_shift_and_an_arrow_reach_a_tip_that_tab_skips(keys):
    keys.deal("nuked", "human,random")
    keys.settle()
    keys.point("Rules")
    keys.key("left")
    keys.key("left", pygame.KMOD_SHIFT)
    keys.wait(0.5, 0.5)
    assert keys.controls.dwelt_on.tip == "There is no move of yours to take back."


def test_the_focus_has_a_light_line_and_a_dark_one(screen):
    KeyboardDriver(screen.app).point(("play", "nuked"))
    rect, picture = screen.controls.focus_rect, screen.app.draw()
    edge = [picture.get_at((int(rect.centerx), int(rect.y) - out)) for out in range(1, 8)]
    shades = [pygame.Color(colour).grayscale().r for colour in edge]
    assert min(shades) < 50 and max(shades) > 240
