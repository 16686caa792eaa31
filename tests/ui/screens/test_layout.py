"""No text overflows, overlaps or is lost, in any scene that is not a game's table."""

import re
from functools import partial

import pytest
from pygame import FRect

from game.core.games import GAMES
from game.games.nsnations.ui.builder.file_chooser import ChooserScene
from game.host.lessons import lessons_for, tips_for
from game.host.recording import replay_path
from game.ui.gfx.fonts import SMALLEST, plain
from game.ui.gfx.theme import WELL
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.game_screen import GameScene
from game.ui.screens.lessons.lesson_screen import start_lesson
from game.ui.screens.replays.replay_screen import watch
from game.ui.widgets.buttons import button
from tests.recordings import keep_replay
from tests.ui import tour
from tests.ui.proofreader import faults_in, words_in

TEXT_SIZES = (100, 150)
WALKS = {walk.__name__: walk for walk in (tour.first_launch, tour.full_lists, tour.decks)} | {
    f"{walk.__name__}/{name}": partial(walk, name=name)
    for walk in (tour.set_up, tour.rules, tour.whole_game, tour.lesson)
    for name in GAMES
}


def faults_at_each_size(app, draw=None):
    for app.settings.text_size in TEXT_SIZES:
        yield from (f"at {app.settings.text_size}%, {fault}" for fault in faults_in(app, draw))


def faults_in_notes(app):
    def draw():
        ui = Frame(app.window.get_surface(), app.scene.controls, app.settings.text_size)
        app.scene._draw_notes(ui)

    return faults_at_each_size(app, draw)


@pytest.mark.parametrize("walk", WALKS)
def test_everything_fits(screen, walk):
    screen.app.settings.reduced_motion = True
    found = {stop: list(faults_at_each_size(screen.app)) for stop in WALKS[walk](screen)}
    assert found
    assert {stop: faults for stop, faults in found.items() if faults} == {}


@pytest.mark.parametrize("name", GAMES)
def test_the_longest_step_of_each_lesson_fits_its_card(screen, name):
    for lesson in lessons_for(name):
        start_lesson(screen.app, name, lesson)
        longest = max(lesson.steps, key=lambda step: len(step.say))
        screen.scene.run.number = lesson.steps.index(longest)
        assert list(faults_in_notes(screen.app)) == []


@pytest.mark.parametrize("name", GAMES)
def test_the_longest_tip_fits_the_fullest_table(screen, name):
    screen.app.go(GameScene(screen.app, tour.played(tour.fullest(name), 20)))
    screen.scene.tips.showing = max(tips_for(name), key=lambda tip: len(tip.say))
    assert list(faults_in_notes(screen.app)) == []


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_is_readable_and_asks_nothing_of_the_watcher(screen, name):
    lineup = tour.fullest(name)
    del lineup.players[1:-1]
    lineup.options.pop("teams", None)
    keep_replay(session := tour.played(lineup))
    watch(screen.app, replay_path(session))
    own_turns = [at for at, step in enumerate(session.record) if step.player == 0]
    screen.scene.playback.seek(screen.scene.playback.replay.first_move + own_turns[3])
    words = words_in(screen.app)
    assert [text for text, size in words if size < SMALLEST] == []
    assert [text for text, _ in words if re.search("(?i)your (turn|decision)|^you are", text)] == []


def test_the_end_of_a_long_path_stays_in_sight_as_it_is_typed(screen, tmp_path):
    screen.app.push(ChooserScene(screen.app, "Import a list", tmp_path, print))
    screen.click("path")
    screen.type("/a long folder" * 20 + "/one")
    before = screen.pixels()
    for _ in "one":
        screen.key("backspace")
    screen.type("two")
    assert screen.pixels() != before


class Sloppy(Scene):
    def draw(self, ui):
        ui.box(FRect(100, 100, 60, 30), WELL)
        ui.text("Much too long for it", (130, 115), align="centre")
        ui.text("Above", (300, 300))
        ui.text("Below", (310, 304))
        ui.text("No room for all of this", (300, 400), width=50)
        ui.text("Tiny", (300, 500), plain(9))
        button(ui, FRect(1230, 100, 60, 40), "Go", print, key="go")


def test_the_proofreader_finds_each_kind_of_fault(screen):
    screen.app.go(Sloppy(screen.app))
    assert set(faults_in(screen.app)) == {
        "'Much too long for it' overflows its box",
        "'Above' overlaps 'Below'",
        "'No room for all of this' is cut short, and in no tip",
        "'Tiny' is too small",
        "'go' leaves the window",
    }
