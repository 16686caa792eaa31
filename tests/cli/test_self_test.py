import os

import pytest

import game
import game.cli.self_test  # Before any test moves the assets, whose places its modules note.
from game.cli import run
from game.host.ai_worker import Worker
from game.host.session import Session
from game.ui.gfx import assets
from game.ui.screens.rules import rule_page


@pytest.fixture
def self_test(monkeypatch, capsys):
    """Of the given games only. Every build runs it whole."""

    def check(*games):
        monkeypatch.setattr(game, "GAMES", games)
        return run(["self-test"]), capsys.readouterr().out

    return check


def test_it_passes_with_no_devices_and_leaves_the_users_files_alone(self_test, home, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")
    monkeypatch.delenv("SDL_AUDIODRIVER")
    before = dict(os.environ)
    status, report = self_test("nuked")
    assert (status, report.splitlines()[-1]) == (0, "The self-test passed.")
    assert "nuked game: saved, continued and finished" in report
    assert not home.exists()
    for name in ("NUKE_NIGHT_HOME", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        assert os.environ.get(name) == before.get(name)


def test_damaged_files_are_named(self_test, monkeypatch, tmp_path):
    for name in ("torn.svg", "torn.ogg", "torn.ttf"):
        (tmp_path / name).write_text("torn")
    monkeypatch.setattr(assets, "ART", tmp_path)
    monkeypatch.setattr(assets, "SOUNDS", tmp_path)
    monkeypatch.setattr(assets, "FONTS", {"text": tmp_path / "torn.ttf"})
    status, report = self_test()
    assert status == 1
    assert all(name in report for name in ("torn.svg", "torn.ogg", "torn.ttf"))


def test_missing_files_fail_it(self_test, monkeypatch, tmp_path):
    monkeypatch.setattr(assets, "SOUNDS", tmp_path)
    monkeypatch.setattr(rule_page, "RULE_PAGES", tmp_path)
    status, report = self_test("nuked")
    assert status == 1
    failed = report.strip(".\n").rpartition("failed: ")[2].split(", ")
    assert set(failed) == {"sounds", "phones", "nuked rules", "nuked game"}


def test_a_worker_that_cannot_start_fails_it(self_test, monkeypatch):
    def cannot_start(worker):
        raise OSError

    monkeypatch.setattr(Worker, "_send", cannot_start)
    status, report = self_test("nuked")
    assert status == 1
    assert "process did not answer" in report


def test_a_game_that_is_not_saved_fails_it(self_test, monkeypatch):
    monkeypatch.setattr(Session, "save", lambda session: None)
    status, report = self_test("nuked")
    assert status == 1
    assert "the saved game could not be continued" in report
