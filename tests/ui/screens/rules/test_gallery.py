"""Looking a card up."""

import pytest

from game.ui.screens.rules.gallery import Gallery
from game.ui.screens.rules.rules_screen import RulesScene


def cards_shown(screen):
    screen.app.draw()
    return {key[0] for key, spot in screen.controls.spots.items() if spot.closeup}


def test_typing_finds_cards_from_any_tab(screen):
    screen.app.push(RulesScene(screen.app, "clans"))
    screen.click("search")
    screen.type("HULÁ hoo")
    assert cards_shown(screen) == {"tide-1"}
    screen.type("**(")
    assert cards_shown(screen) == set()
    screen.key("escape")
    assert isinstance(screen.scene, RulesScene)


@pytest.mark.parametrize(
    ("name", "search", "card"),
    [
        ("nuked", "pays 60 toward", "supply-60"),
        ("nuclear-war", "brain drain", "brain-drain"),
        ("nsnations", "kraven corp", "kraven"),
        ("clans", "trident", "tide-3"),
    ],
)
def test_a_card_is_found_by_its_name_or_its_rule(name, search, card):
    assert Gallery(name).found(search) == [card]


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("nuked", {"nuke": "", "settler-50": "Our name"}),
        ("nuclear-war", {"atlas": "", "propaganda-5": "Our name", "plague": "Our name and rule"}),
        ("nsnations", {"kraven": "Our attack", "falkasia": "Our numbers"}),
        ("clans", {"tide-2": "", "tide-4": "Our card", "peek": "Our card"}),
    ],
)
def test_what_is_ours_is_marked(name, marks):
    assert marks.items() <= Gallery(name).marks.items()
