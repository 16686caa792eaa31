import os

import pytest

from game.storage.files import read_text, write_atomically
from game.storage.settings import SETTINGS, Settings


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(home, monkeypatch):
    path = home / "save.json"
    write_atomically(path, "old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, "new")
    assert (read_text(path), list(home.iterdir())) == ("old", [path])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_settings_saved_again_by_an_editor_still_open(encoding):
    SETTINGS.write(Settings(speed=3.0))
    SETTINGS.path.write_text(read_text(SETTINGS.path).replace(",", ",\r\n"), encoding=encoding)
    assert SETTINGS.read(pytest.fail) == Settings(speed=3.0)


def test_bad_settings_are_set_aside_and_the_defaults_used(home):
    told, text = [], '{"format": "nuke-night-settings", "version": 1, "speed": 0}'
    write_atomically(SETTINGS.path, text)
    assert SETTINGS.read(told.append) == Settings()
    assert "speed" in told[0].cause and read_text(home / "unreadable" / "settings.json") == text


def test_a_file_set_aside_never_replaces_an_earlier_one(home):
    for text in ("first", "second"):
        write_atomically(SETTINGS.path, text)
        SETTINGS.read(lambda _: None)
    assert sorted(map(read_text, (home / "unreadable").iterdir())) == ["first", "second"]


def typed_settings(fields):
    text = f'{{"format": "nuke-night-settings", "version": 1.0,\n"é": 0, {fields}}}'
    write_atomically(SETTINGS.path, text)
    return SETTINGS.load(SETTINGS.path)


def test_settings_take_a_number_however_it_is_typed():
    typed = typed_settings('"speed": "2", "sound_volume": 50.0, "text_size": 125.0')
    assert typed == Settings(speed=2, sound_volume=50, text_size=125)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('"speed": 2,', r"line 2, column 20 \(trailing comma"),
        ('"speed": NaN', r"line 2, column 18 \(invalid character"),
        ('"text_size": 110', "text_size is 100, 125 or 150"),
        ('"last_lineups": {"nuked": {}}', "last_lineups: there is no field game"),
        ('"speed": "nan"', "speed: expected a number >= 0.25"),
        ('"sound_volume": 50.5', "sound_volume: expected a whole number"),
    ],
)
def test_a_slip_in_the_settings_is_pointed_out(fields, cause):
    with pytest.raises(ValueError, match=cause):
        typed_settings(fields)
