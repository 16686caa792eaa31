"""Finding another system's fonts, with pygame's own way of naming them."""

import pygame
import pytest
from pygame import sysfont

from game.ui.gfx import fonts


@pytest.mark.parametrize(
    ("letter", "file"),
    [
        ("山", "Hiragino Sans GB"),
        ("山", "STHeiti Medium"),
        ("山", "PingFang"),
        ("क", "Kohinoor"),
        ("क", "Devanagari Sangam MN"),
        ("한", "AppleSDGothicNeo"),
        ("ש", "ArialHB"),
        ("ب", "GeezaPro"),
        ("ก", "Thonburi"),
        ("ก", "Arial Unicode"),
    ],
)
def test_a_macs_font_is_found_by_the_name_of_its_file(letter, file, monkeypatch):
    path, installed = f"/System/Library/Fonts/{file}.ttc", {}
    sysfont._parse_font_entry_darwin(file, path, installed)
    monkeypatch.setattr(sysfont, "is_init", True)
    monkeypatch.setattr(sysfont, "Sysfonts", installed)
    monkeypatch.setattr(sysfont, "Sysalias", {})
    monkeypatch.setattr(fonts, "_covers", lambda tried, text: tried == path)
    assert fonts._source_for.__wrapped__("text", letter).path == path


def test_a_system_font_that_cannot_be_opened_is_passed_over(screen, tmp_path, monkeypatch):
    (broken := tmp_path / "PingFang.ttc").write_bytes(b"ttcf, of a kind that is not known")
    monkeypatch.setattr(pygame.font, "match_font", lambda name: str(broken))
    assert fonts._source_for.__wrapped__("text", "山").path == str(fonts.FONTS["bold"])
