import shutil
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pygame
import pytest
from pygame import Rect

from game.storage.window import WINDOW, Placement
from game.ui import desktop
from game.ui.app import App
from game.ui.desktop import Borders
from game.ui.router import navigate
from game.ui.window import Window, opening_rect
from tests.ui.driver import QuickThinker

BORDERS = Borders(top=30, left=2, bottom=4, right=2)
MAIN, SECOND = Rect(0, 0, 1920, 1040), Rect(-1280, 100, 1280, 1000)


def framed(rect):
    return Rect(rect.x - 2, rect.y - 30, rect.w + 4, rect.h + 34)


def launch():
    app = App(navigate, thinker=QuickThinker())
    app.go_home()
    app.step(0)
    return closing(app)


def rect_of(app):
    return (*app.window.position, *app.window.size)


def test_it_opens_with_its_frame_inside_a_work_area():
    rng = Random(1)
    for _ in range(500):
        areas = [Rect(x, 25, rng.randint(700, 3000), rng.randint(450, 2000)) for x in (60, -3000)]
        place = [rng.randint(-4000, 4000) for _ in "xy"] + [rng.randint(1, 4000) for _ in "wh"]
        rect = opening_rect(rng.choice((None, Rect(place))), areas, BORDERS)
        assert any(area.contains(framed(rect)) for area in areas)


def test_a_small_screen_with_a_task_bar_gets_the_whole_layout_smaller():
    assert opening_rect(None, [Rect(0, 0, 1280, 680)], BORDERS) == (66, 30, 1148, 646)


def test_it_returns_to_its_display_or_to_the_main_one_if_that_has_gone():
    left_at = Rect(-1200, 200, 1000, 600)
    assert opening_rect(left_at, [MAIN, SECOND], BORDERS) == left_at
    assert opening_rect(left_at, [MAIN], BORDERS) == (460, 233, 1000, 600)


def test_the_place_of_version_1_is_used_and_a_new_one_is_remembered(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "window-v1.json", WINDOW.path)
    with launch() as app:
        assert rect_of(app) == (120, 90, 800, 500)
        app.window.size, app.window.position = (700, 450), (50, 60)
        app.step(0)
    with launch() as app:
        assert rect_of(app) == (50, 60, 700, 450)


@pytest.mark.parametrize("state", ["maximised", "full screen", "minimised"])
def test_only_an_ordinary_window_s_size_is_remembered(monkeypatch, state):
    maximised = []
    monkeypatch.setattr(Window, "maximize", lambda _: maximised.append(True))
    with launch() as app:
        usual = rect_of(app)
        app.window.size = (1024, 768)
        app.step(0.1)
        monkeypatch.setattr(desktop, "state_of", lambda _: state)
        app.step(1)
    assert WINDOW.read(pytest.fail) == Placement(usual, state == "maximised")
    with launch():
        assert bool(maximised) == (state == "maximised")


def test_a_bad_file_is_told_and_the_window_opens(home):
    home.mkdir()
    WINDOW.path.write_text('{"format":"nuke-night-window","version":1,"rect":[0,0,-5,1e99]}')
    with launch() as app:
        assert [bad.path for bad in app.write_queue.bad_files] == [WINDOW.path]
        assert desktop.work_areas()[0].contains(rect_of(app))


@pytest.mark.parametrize(("system", "icons"), [("darwin", 0), ("linux", 1), ("win32", 1)])
def test_a_mac_keeps_its_own_icon_in_the_dock(monkeypatch, system, icons):
    given = []
    monkeypatch.setattr(Window, "set_icon", lambda _, icon: given.append(icon))
    monkeypatch.setattr(sys, "platform", system)
    Window(Placement(), (640, 400)).destroy()
    pygame.quit()
    assert len(given) == icons
