import pytest

import game
from game.host.characters import CHARACTERS
from game.storage.settings import SETTINGS
from game.ui.screens.setup.seat_list import SeatList
from tests.ui.games import play_to_the_end
from tests.ui.proofreader import words_in


def set_up(screen, name="nuked"):
    screen.click(("play", name))
    return screen.scene.lineup


def test_set_up_begins_with_one_person_and_three_computers(screen):
    assert [player.level for player in set_up(screen).players] == [None, *["normal"] * 3]


def test_a_new_table_has_new_rivals_but_keeps_one_that_was_chosen(screen, monkeypatch):
    monkeypatch.setattr(SeatList, "draws", True)
    set_up(screen)
    screen.click(("face", 1))
    screen.click(("portrait", "alien"))
    assert CHARACTERS["alien"].style in {text for text, _ in words_in(screen.app)}
    screen.click("Start")
    first = [each.portrait for each in screen.client.players]
    screen.app.go_home()
    second = [each.portrait for each in set_up(screen).players]
    assert second[:2] == first[:2] and not {*second[2:]} & {*first}
    screen.click("New rivals")
    assert not {each.portrait for each in screen.scene.lineup.players[1:]} & {*second}


@pytest.mark.parametrize(
    ("name", "players", "is_said"),
    [("nuked", 4, True), ("nuclear-war", 2, True), ("nuclear-war", 3, False), ("clans", 2, False)],
)
def test_set_up_says_where_luck_rules_once_hard_is_seated(screen, name, players, is_said):
    def said():
        return any(text.startswith("Luck rules") for text, _ in words_in(screen.app))

    del set_up(screen, name).players[players:]
    assert not said()
    screen.click((("level", 1), "hard"))
    assert said() == is_said


def test_seats_are_edited_and_remembered(screen):
    set_up(screen)
    screen.click((("kind", 2), True))
    screen.click(("name", 2))
    screen.type("Zoë\0 {0} **Ж")
    screen.key("return")
    screen.click(("face", 2))
    screen.click(("portrait", "granny"))
    screen.click(("key", 2))
    screen.key("f")
    screen.click((("level", 1), "easy"))
    screen.click(("remove", 3))
    screen.click("Start")
    first, second, third = players = screen.client.players
    assert (third.name, third.portrait, third.key) == ("Zoë {0} **Ж", "granny", "f")
    assert (second.level, second.portrait, first.key) == ("easy", "pilot", "p")
    assert SETTINGS.read(pytest.fail).last_lineups["nuked"].players == players


def test_empty_and_equal_names_are_told_apart(screen):
    lineup = set_up(screen)
    lineup.players[0].name, lineup.players[1].name = "  ", lineup.players[2].name
    screen.click("Start")
    assert [each.name for each in screen.client.players[:3]] == [
        "Player 1",
        "Mr. Static",
        "Mr. Static 2",
    ]


def test_teams_are_offered_only_where_the_seats_allow(screen):
    lineup = set_up(screen)
    screen.click("Teams")
    assert lineup.options["teams"]
    screen.click("Add a seat")
    assert not screen.can_click("Teams") and not lineup.options["teams"]
    screen.click("Express")
    assert lineup.options == {"teams": False, "goal": 200, "fewer_nukes": True}
    screen.click("Add a seat")
    assert lineup.options["teams"]
    screen.click("Start")
    options = screen.match.state.options
    assert (options.teams, options.goal, options.fewer_nukes) == (True, 200, True)


@pytest.mark.parametrize("name", game.GAMES)
def test_the_fullest_table_can_be_set_up(screen, name):
    lineup = set_up(screen, name)
    while screen.can_click("Add a seat"):
        screen.click("Add a seat")
    screen.click("Start")
    assert len(lineup.players) == screen.match.rules.players[-1] == screen.match.state.players
    assert len({player.portrait for player in lineup.players}) == len(lineup.players)


def test_a_rematch_passes_the_deal_to_the_left(screen):
    screen.deal("nuked", "human,normal,easy", goal=50)
    first, second, third = screen.client.players
    play_to_the_end(screen)
    screen.click("Rematch")
    assert screen.client.players == [second, third, first]
