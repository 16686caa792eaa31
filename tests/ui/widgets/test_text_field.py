"""Input methods, with events in the order of SDL's source for each system, and names' spelling."""

from random import Random

import pygame
import pytest

from game.games.nsnations.ui.builder.file_chooser import ChooserScene
from game.host.lineups import name_everyone
from game.storage.lineup import Player, printable
from game.ui.gfx import fonts
from game.ui.input.composition import Composition

SYSTEMS = ("macOS", "Windows", "IBus")
SPELLINGS = (
    "علی\u200cرضا",
    "ශ්\u200dරී",
    "അവന്\u200d",
    "\U0001f469\u200d\U0001f527",
    "\u2764\ufe0f",
    "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "\U0001fae8",
    "ᠬᠠᠷ\u180eᠠ",
)


def compose(screen, system, key, text):
    if system == "macOS":
        screen.key(key)
    screen.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def commit(screen, system, text):
    if system != "IBus":
        compose(screen, system, "return", "")
    screen.type(text)


@pytest.fixture
def person(screen):
    screen.click(("play", "nuked"))
    screen.click(("name", 0))
    screen.type("Ann")
    return screen.scene.lineup.players[0]


@pytest.mark.parametrize("system", SYSTEMS)
def test_keys_belong_to_the_input_method_until_it_is_done(screen, person, system):
    compose(screen, system, "a", "あい")
    for key in ("left", "home", "delete", "tab", "page down", "f1", "backspace"):
        compose(screen, system, key, "あ")
    assert person.name == "Ann"
    commit(screen, system, "亜")
    assert (person.name, screen.scene.fields.active) == ("Ann亜", ("name", 0))
    screen.key("backspace")
    screen.key("return")
    assert (person.name, screen.scene.fields.active) == ("Ann", None)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("key", ["escape", "backspace"])
def test_giving_up_a_composition_loses_nothing_else(screen, person, system, key):
    screen.key("a", pygame.KMOD_CTRL)
    before = screen.pixels()
    compose(screen, system, "n", "n")
    assert screen.pixels() != before
    compose(screen, system, key, "")
    assert person.name == "Ann" and screen.pixels() == before


def test_a_composition_shows_in_an_empty_field_and_is_kept_on_leaving_it(screen, person):
    screen.click("deal number")
    empty = screen.pixels()
    compose(screen, "Windows", "1", "１２")
    assert screen.pixels() != empty
    screen.click(("name", 0))
    compose(screen, "Windows", "a", "あ")
    screen.post(pygame.WINDOWFOCUSLOST)
    assert person.name == "あ" and not screen.scene.fields.composing


def test_korean_commits_one_syllable_as_it_begins_the_next(screen, person):
    compose(screen, "Windows", "g", "한")
    commit(screen, "Windows", "하")
    compose(screen, "Windows", "k", "나")
    commit(screen, "Windows", "나")
    screen.key("return")
    assert (person.name, screen.scene.fields.active) == ("Ann하나", None)


def test_a_long_composition_comes_in_pieces_on_linux():
    composition = Composition()
    for text, start in (("あ" * 10, 0), ("あ" * 10, 0), ("いう", 10)):
        event = pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=len(text))
        composition = composition.edited(event)
    assert composition == ("あ" * 10 + "いう", 0, 12)


def test_the_confirming_enter_does_not_choose_a_file(screen, tmp_path):
    chosen = []
    screen.app.push(ChooserScene(screen.app, "Export", tmp_path, chosen.append, "deck.txt"))
    screen.click("path")
    compose(screen, "macOS", "a", "あ")
    commit(screen, "macOS", "亜")
    assert not chosen
    screen.key("return")
    assert chosen == [tmp_path / "亜.txt"]


def test_names_keep_what_their_spelling_needs(screen, person):
    for name in SPELLINGS:
        screen.key("a", pygame.KMOD_CTRL)
        for letter in name:
            screen.type(letter)
        name_everyone([person])
        assert person.name == name


def test_a_name_is_never_wholly_unseen_and_turns_no_text_around():
    players = [Player("\u200d \u200c\ufe0f", "pilot"), Player("\u202eAnn\x00\u200b", "granny")]
    name_everyone(players)
    assert [player.name for player in players] == ["Player 1", "Ann"]


def test_cleaning_a_name_again_changes_nothing():
    rng = Random(1)
    for _ in range(500):
        name = printable("".join(rng.choices("".join(SPELLINGS) + " \n\u202e", k=20)))
        assert printable(name) == name


def test_a_joiner_does_not_cut_a_word_in_two(screen):
    for name in SPELLINGS[:1] + SPELLINGS[3:6]:
        assert [run for _, run in fonts._runs("slab", name)] == [name]
