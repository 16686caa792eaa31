"""Escape closes only the innermost thing."""

from game.ui.screens.setup.setup_screen import SetupScene
from tests.games.clans.ui.test_table import in_hand, sit


def test_set_up_closes_the_key_then_the_field_then_the_portraits_then_itself(screen):
    screen.click(("play", "nuked"))
    person = screen.scene.lineup.players[0]
    screen.click(("face", 0))
    for inner in ("key", "name"):
        screen.click((inner, 0))
        screen.key("escape")
        assert screen.can_click(("portrait", "granny")) and screen.scene.fields.active is None
    screen.key("escape")
    assert isinstance(screen.scene, SetupScene) and not screen.can_click(("portrait", "granny"))
    assert (screen.controls.focus, person.key) == (("face", 0), "f")
    screen.key("escape")
    assert not isinstance(screen.scene, SetupScene)


def test_nuke_takes_back_a_half_played_card_before_it_closes_the_notebook(screen):
    sit(screen, hand="pickpocket")
    table = screen.table
    screen.click("Notebook")
    screen.drag(in_hand(screen, "pickpocket"), ("seat", 1))
    assert table.picker.taken
    screen.key("escape")
    assert (table.picker.taken, table.display.sheet) == ([], "notebook")
    screen.key("escape")
    assert table.display.sheet is None and screen.in_game
