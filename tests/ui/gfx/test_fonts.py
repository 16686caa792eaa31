"""Names in other scripts."""

import pygame
import pytest

from game.ui.gfx.fonts import advance, render, slab

STYLE = slab(30)


def picture(text, width=None):
    """The shape of the text's ink, wherever it lies in its line."""
    image = render(text, STYLE, 1)
    image = image.subsurface((0, 0, width or image.width, image.height))
    return pygame.image.tobytes(image.subsurface(image.get_bounding_rect()), "RGBA")[3::4]


def test_a_letter_that_our_fonts_lack_comes_from_the_system_and_the_rest_stay_ours(screen):
    if not pygame.font.match_font(["droidsansfallback", "notosanscjksc", "microsoftyahei"]):
        pytest.skip("needs a Chinese font, such as fonts-droid-fallback")
    assert picture("Ada 山") != picture("Ada 田")
    assert picture("Ada 山", advance("Ada ", STYLE, 1)) == picture("Ada")


def test_letters_that_no_font_has_are_still_drawn(screen):
    assert any(picture("\U00013000\u0301 \U0001f600 ᜃ"))


def test_a_name_can_be_typed_and_pasted(screen, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "山田\nИван\x00\n")
    screen.click(("play", "nuked"))
    screen.click(("name", 0))
    screen.type("Zoe\u0308 ")
    screen.key("v", pygame.KMOD_CTRL)
    screen.click("Start")
    assert screen.client.players[0].name == "Zoë 山田 Иван"


def test_text_at_many_sizes_stays_within_the_open_files_that_macos_allows(screen):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        widths = [render("Nuke", slab(size), 1).width for size in range(13, 313)]
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert widths[0] < widths[-1]
