"""Settings, music and text size."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame import FRect

import game
from game.storage.learning import LEARNING
from game.storage.settings import SETTINGS
from game.ui.gfx.assets import SOUNDS
from game.ui.gfx.fonts import plain
from game.ui.input.controls import Controls
from game.ui.input.frame import Frame
from game.ui.launch import check_files
from game.ui.screens.dialog import notice
from game.ui.screens.rules.rules_screen import RulesScene
from tests.storage.test_released_home import assert_holds

SAMPLE = Path(__file__).parents[2] / "samples" / "settings-v1.json"
LOOPS = {path.stem: path.read_bytes() for path in (SOUNDS / "music").glob("*.ogg")}


def test_the_sample_opens(home):
    home.mkdir()
    shutil.copy(SAMPLE, SETTINGS.path)
    settings = SETTINGS.read(pytest.fail)
    assert (settings.sound_volume, settings.music_volume, settings.text_size) == (40, 20, 125)
    person = settings.last_lineups["nuked"].players[0]
    assert (person.name, person.orders) == ("Zoë 山田", {"truce": "always"})


def test_music_text_size_and_explanations_are_remembered(screen):
    screen.click("Settings")
    for control in (("text size", 150), ("music", 1), "tips"):
        screen.click(control)
    stored = SETTINGS.read(pytest.fail)
    assert (stored.text_size, stored.music_volume, stored.sound_volume) == (150, 80, 80)
    assert not LEARNING.read(pytest.fail).explains


def test_misspelt_keys_are_named_and_outlast_a_change(screen, home):
    typed = json.loads(SAMPLE.read_text("utf-8")) | {"musik_volume": 0}
    typed["last_lineups"]["nuked"]["players"][0]["levle"] = "hard"
    home.mkdir(exist_ok=True)
    SETTINGS.path.write_text(json.dumps(typed), "utf-8")
    check_files(screen.app)
    screen.tick(0)
    assert screen.scene.message.endswith(
        "'levle' in last_lineups.nuked.players[0] is ignored. Did you mean 'level'? "
        "'musik_volume' is ignored. Did you mean 'music_volume'?"
    )
    screen.app.change(SETTINGS, lambda settings: setattr(settings, "speed", 2.0))
    assert_holds(json.loads(SETTINGS.path.read_text("utf-8")), typed | {"speed": 2.0})


def test_a_settings_file_with_only_some_keys_is_understood(screen, home):
    home.mkdir(exist_ok=True)
    SETTINGS.path.write_text('{"format": "nuke-night-settings", "version": 1, "speed": "2"}')
    check_files(screen.app)
    screen.tick(0)
    assert len(screen.app.scenes) == 1


def test_an_input_method_is_shown_the_field_in_points(screen, monkeypatch):
    screen.click(("play", "nuked"))
    field, places = screen.controls.spots["deal number"], []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    with monkeypatch.context() as patch:
        patch.setattr(screen.app, "window", SimpleNamespace(size=(640, 360)))
        field.click()
    assert places == [pytest.approx([units / 2 for units in field.rect], abs=1)]


def test_a_standing_order_holds_in_that_persons_next_game(screen):
    screen.click(("play", "nuked"))
    screen.click((("kind", 1), True))
    screen.click("Start")
    screen.settle()
    screen.open_cover()
    owner = screen.client.viewer
    screen.key("escape")
    screen.click((("truce", owner), "never"))
    screen.app.settings = SETTINGS.read(pytest.fail)
    screen.app.go_home()
    screen.click(("play", "nuked"))
    screen.click("Start")
    orders = [screen.client.players[person].orders for person in (owner, 1 - owner)]
    assert orders == [{"truce": "never"}, {}]


@pytest.fixture
def heard(monkeypatch):
    """The loops that have been started, with no wait for a fade."""
    names, load = [], pygame.mixer.music.load

    def note_and_load(file, kind):
        names.extend(name for name, data in LOOPS.items() if data == file.getvalue())
        load(file, kind)

    monkeypatch.setattr(pygame.mixer.music, "load", note_and_load)
    monkeypatch.setattr(pygame.mixer.music, "fadeout", lambda _: pygame.mixer.music.stop())
    return names


def test_every_game_has_a_loop_and_they_are_small():
    assert set(LOOPS) == {"title", *game.GAMES, *(f"{name}-tense" for name in game.GAMES)}
    assert sum(map(len, LOOPS.values())) < 2_200_000


def test_the_music_waits_for_the_first_frame_and_follows_the_scene(screen, heard):
    screen.tick(0)
    assert pygame.mixer.get_init() is None
    screen.app.mixer.open()
    screen.tick(0)
    screen.deal("nuked", "human,random")
    screen.key("escape")
    screen.click("Rules")
    assert heard == ["title", "nuked"]
    screen.app.go_home()
    screen.tick(0)
    assert heard == ["title", "nuked", "title"] and pygame.mixer.music.get_busy()


def test_the_music_has_its_own_volume_and_stops_when_off(screen, heard):
    screen.click("Settings")
    screen.click(("volume", 1))
    screen.click(("music", -1))
    assert pygame.mixer.music.get_volume() == pytest.approx(0.4, abs=0.01)
    screen.click(("music", -1))
    screen.click(("music", -1))
    assert not pygame.mixer.music.get_busy()
    screen.click(("music", 1))
    assert pygame.mixer.music.get_busy()


@pytest.fixture
def large(screen):
    return Frame(screen.app.draw(), Controls(print), 150)


def test_text_grows_as_far_as_its_room_allows(large):
    words, style = "Drag a card to your settlement or onto a rival.", plain(16)
    assert large.paragraph(words, FRect(0, 0, 600, 100), style, leading=1) == 24
    assert 32 < large.paragraph(words, FRect(0, 0, 220, 46), style, leading=1) <= 46
    assert large.filling("Barracks", (large.measure("Barracks") - 1, 200), style) == style
    snug = large.measure(words, style) + 1
    assert large.text(words, (0, 200), style, width=snug).h == 16
    assert large.text(words, (0, 300), style, width=600).h > 16
    assert large.text(words, (0, 317), style, width=600).h == 16, "it would touch the line above"


def test_words_with_no_room_are_shown_large_when_pointed_at(screen):
    screen.app.settings.text_size = 150
    screen.click(("play", "nuked"))
    small = "Partners add their scores and win together."
    screen.point(next(key for key, spot in screen.controls.spots.items() if spot.tip == small))
    screen.wait(0.5, 0.5)
    assert screen.controls.dwelt_on.tip == small


def test_a_dialog_grows_but_never_off_the_screen(screen):
    def ok_button(size, message):
        screen.app.settings.text_size = size
        screen.app.push(notice(screen.app, message))
        screen.app.draw()
        return screen.spot("OK").rect

    assert ok_button(150, "Duck.").h == pytest.approx(1.5 * ok_button(100, "Duck.").h)
    assert ok_button(150, "Duck and cover. " * 90).bottom < 720


@pytest.mark.parametrize("name", game.GAMES)
def test_the_gallery_grows_with_the_text(screen, name):
    screen.app.settings.text_size = 150
    screen.app.push(RulesScene(screen.app, name))
    screen.click("Gallery")
    cards = [spot.rect for spot in screen.controls.spots.values() if spot.closeup]
    assert cards and all(card.w == pytest.approx(195) for card in cards)
