import sys
import tempfile

import pygame
import pytest

import game
from game.cli import crash, run
from game.cli.console import visible_output
from game.host.load_game import SavedGame
from game.storage.saves import newest_first
from game.ui import message_box
from game.ui.screens.game_screen import GameScene

PLAY = ["play", "nuked", "--seats", "human,easy", "--seed", "3"]


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(crash, "show", lambda title, message, error=False: shown.append(message))
    return shown


@pytest.fixture
def broken_table(monkeypatch):
    """Holds the game as it was when the table broke."""
    games = []

    def draw(scene, ui):
        games.append(game.dumps(scene.session.match))
        raise RuntimeError("the table fell över")

    monkeypatch.setattr(GameScene, "draw", draw)
    return games


def test_an_error_is_logged_and_told_plainly_and_the_save_survives(
    home, boxes, broken_table, capsys
):
    assert run(PLAY) == 1
    (log,) = (home / "logs").iterdir()
    details = log.read_text(encoding="utf-8")
    assert "Traceback" in details and "the table fell över" in details and "pygame-ce" in details
    (message,) = boxes
    assert str(log) in message and "Traceback" not in message
    assert capsys.readouterr().err.strip() == message
    (path,) = newest_first()
    session, _ = SavedGame(path).resume()
    assert [game.dumps(session.match)] == broken_table


def test_a_log_folder_that_cannot_be_made_gives_way_to_the_temporary_one(
    home, boxes, tmp_path, monkeypatch
):
    home.write_text("a file in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    crash.report(RuntimeError("oh dear"))
    (log,) = tmp_path.glob("nuke-night-error-*.txt")
    assert str(log) in boxes[0]


def test_with_nowhere_to_write_the_message_holds_the_details(home, boxes, monkeypatch):
    home.write_text("a file in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    crash.report(RuntimeError("oh dear"))
    assert "RuntimeError: oh dear" in boxes[0]


def test_the_message_is_put_in_a_box_only_where_there_is_a_screen(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda *parts: shown.append(parts))
    crash.show("Unseen", "Words")
    monkeypatch.delenv("SDL_VIDEODRIVER")
    crash.show("Title", "Words", error=True)
    assert shown == [("Title", "Words", "error")]


def test_a_window_of_our_own_stands_in_for_a_box_that_fails(monkeypatch):
    def no_box(*parts):
        raise pygame.error("No message system available")

    seen = []

    def press_enter():
        seen.append(pygame.display.get_init())
        return pygame.Event(pygame.KEYDOWN, key=pygame.K_a if len(seen) == 1 else pygame.K_RETURN)

    monkeypatch.setattr(pygame.display, "message_box", no_box)
    monkeypatch.setattr(pygame.event, "wait", press_enter)
    monkeypatch.setattr(message_box, "_UNSEEN_DRIVERS", ())
    crash.show("Title", "Words")
    assert seen == [True, True] and not pygame.display.get_init()


@pytest.mark.parametrize("driver", ["absent", None])
def test_no_display_is_one_line_and_no_crash(driver, home, boxes, monkeypatch, capsys):
    if driver:
        monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    else:
        # What SDL chooses by itself when it finds no display.
        monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
        pygame.display.init()
        monkeypatch.delenv("SDL_VIDEODRIVER")
        monkeypatch.setenv("XDG_RUNTIME_DIR", str(home))
    assert run([]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "no display" in line
    assert not boxes and not home.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the test's own terminal would get the text")
def test_text_with_nowhere_to_go_is_shown_in_a_box(boxes, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with visible_output():
        assert run(["nonsense"]) == 2
    with pytest.raises(SystemExit), visible_output():
        run(["--help"])
    with visible_output():
        pass
    mistake, usage = boxes
    assert "nonsense" in mistake and "self-test" in usage
