"""Continuing from the title screen, and what the app does when its surroundings fail."""

import json

import pygame
import pytest

import game
from game.storage.saves import newest_first, saves_folder
from game.storage.settings import SETTINGS
from game.ui.app import App
from game.ui.screens.dialog import Dialog
from game.ui.screens.title import TitleScene
from game.ui.sound import Mixer
from tests.games.nuked.rules.positions import position, seat
from tests.ui.games import play_to_the_end


def test_a_game_resumes_in_the_middle_of_a_nuke(screen):
    screen.arrange("nuked", "human,human", position(seat("nuke*5"), seat("truce*5", "settler-50")))
    screen.open_cover()
    screen.make_move("play nuke on 1")
    screen.app.go_home()
    screen.click("Continue")
    screen.settle()
    assert (screen.client.covered_for, screen.table.viewer) == (1, None)
    screen.open_cover()
    screen.click("Play TRUCE")
    assert screen.match.position()["seats"][1]["score"] == 50


def test_a_new_game_leaves_an_unfinished_one_alone(screen):
    screen.deal("nuked", "human,normal")
    screen.deal("nuked", "human,normal,normal")
    screen.app.go_home()
    newer, older = newest_first()
    screen.click("saves")
    screen.click(("delete", newer.name))
    screen.click("Throw it away")
    screen.click("Back")
    assert newest_first() == [older] and len(screen.scene.saved.lineup.players) == 2


def test_an_unreadable_save_is_set_aside_with_a_message(screen):
    screen.deal("nuked", "human,normal")
    broken = saves_folder() / "broken.json"
    broken.write_text(
        cut_short := newest_first()[0].read_text(encoding="utf-8")[:200], encoding="utf-8"
    )
    screen.app.go_home()
    screen.tick(0)
    kept = saves_folder() / "unreadable" / "broken.json"
    assert "cut short" in screen.scene.message and str(kept) in screen.scene.message
    assert kept.read_text(encoding="utf-8") == cut_short
    screen.click("OK")
    assert screen.can_click("Continue")


def test_a_save_too_long_to_rerun_does_not_blame_the_rules(screen, monkeypatch):
    monkeypatch.setattr("game.host.load_game.MOST_RERUN", 0)
    screen.deal("nuked", "normal,human")
    screen.settle()
    screen.app.go_home()
    screen.click("Continue")
    assert "too many" in screen.scene.message and "rules" not in screen.scene.message


def test_a_save_whose_moves_no_longer_fit_still_resumes(screen):
    screen.deal("nuked", "normal,human")
    screen.settle()
    moment, path = game.dumps(screen.match), newest_first()[0]
    save = json.loads(path.read_text(encoding="utf-8"))
    save["record"][0][1] = "play truce"
    path.write_text(json.dumps(save), encoding="utf-8")
    screen.app.go_home()
    screen.click("Continue")
    assert "no longer fit" in screen.scene.message
    assert game.dumps(screen.match) == moment


def test_a_folder_that_cannot_be_written_is_told_once_and_play_goes_on(screen, home):
    home.write_text("a file where the folder should be")
    screen.deal("nuked", "human,normal", goal=50)
    screen.tick(0)
    assert isinstance(screen.scene, Dialog) and "Nothing can be saved" in screen.scene.message
    screen.click("OK")
    play_to_the_end(screen)


def test_settings_are_remembered(screen):
    screen.click("Settings")
    for control in (("speed", 1.7), ("volume", -1), "reduced motion", "Done"):
        screen.click(control)
    stored = SETTINGS.read(pytest.fail)
    assert (stored.speed, stored.sound_volume, stored.reduced_motion) == (1.7, 60, True)
    assert isinstance(screen.scene, TitleScene)


def test_with_no_audio_device_the_game_is_silent(screen, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    pygame.mixer.quit()
    screen.app.mixer = Mixer(screen.app.settings)
    screen.deal("nuked", "human,normal", goal=50)
    play_to_the_end(screen)
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("name", game.GAMES)
def test_a_waiting_table_is_not_drawn_again(screen, name, monkeypatch):
    screen.deal(name, "human,normal")
    screen.settle()
    screen.wait(8, 0.5)
    monkeypatch.setattr(App, "draw", lambda _: pytest.fail("an idle table was drawn"))
    assert not any(screen.app.step(0.5) for _ in range(4))
