"""A Mac's folders, with the library's own Mac rules standing in for the system."""

import pytest
from platformdirs.macos import MacOS

from game.storage import folders
from game.storage.files import write_kept
from game.storage.folders import data_folder, log_folder
from game.storage.tidying import tidy_data_folder


@pytest.fixture(autouse=True)
def mac(tmp_path, monkeypatch):
    monkeypatch.delenv(folders.HOME_VARIABLE)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for variable in ("XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "xdg"))
    monkeypatch.setattr(folders, "_ON_MAC", True)
    monkeypatch.setattr(folders, "_DIRS", MacOS("NukeNight", appauthor=False))


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def test_the_variables_do_not_move_the_folders(tmp_path):
    assert data_folder() == tmp_path / "Library/Application Support/NukeNight"
    assert log_folder() == tmp_path / "Library/Logs/NukeNight"


@pytest.mark.parametrize("place", ["xdg", ".local/share"])
def test_files_that_the_variable_once_moved_come_home_and_cover_none(tmp_path, place):
    former = tmp_path / place / "NukeNight"
    for name in ("saves/a.json", "scores.json", "settings.json"):
        write_kept(former / name, "there")
    write_kept(data_folder() / "settings.json", "here")
    moved = ("saves/a.json", "saves/.a.json.good", "scores.json", ".scores.json.good")
    clashing = ("settings.json", ".settings.json.good")
    for _ in range(2):
        tidy_data_folder()
        assert files_in(former) == dict.fromkeys(clashing, "there")
        assert files_in(data_folder()) == dict.fromkeys(moved, "there") | dict.fromkeys(
            clashing, "here"
        )


def test_without_the_variable_nothing_moves(monkeypatch):
    monkeypatch.delenv("XDG_DATA_HOME")
    write_kept(data_folder() / "scores.json", "here")
    tidy_data_folder()
    assert files_in(data_folder()) == {"scores.json": "here", ".scores.json.good": "here"}
