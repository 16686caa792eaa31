import pytest

from game.host.load_game import SavedGame
from game.storage.saves import newest_first
from game.ui.screens.setup.setup_screen import SetupScene
from tests.ui.screens.played_games import each_game, finish, played


def start_with(screen, name, number):
    screen.app.go_home()
    screen.app.push(SetupScene(screen.app, name))
    if number:
        screen.click("deal number")
        screen.type(number)
    screen.click("Start")


@each_game
def test_a_typed_deal_number_repeats_the_deal_and_stays_known(screen, name):
    start_with(screen, name, "")
    first = screen.table_scene.session
    start_with(screen, name, f"{first.seed:,}".replace(",", " "))
    again = screen.table_scene.session
    assert again.moments[1].state == first.moments[1].state
    resumed = [SavedGame(session.path).resume()[0] for session in (first, again)]
    assert [session.known_deal for session in resumed] == [False, True]


def test_the_deal_number_is_shown_with_the_results_and_no_earlier(screen, written):
    def shown():
        return "481516234" in written().replace(" ", "")

    played("nuked", "human,easy", 481516234, moves=2).save()
    screen.app.go_home()
    assert not shown()
    screen.click("saves")
    assert not shown()
    screen.click(("continue", newest_first()[0].name))
    assert not shown()
    screen.key("escape")
    assert not shown()
    finish(screen, played("nuked", "human,easy", 481516234, goal=50))
    assert shown()
    screen.click("Rematch")
    assert screen.table_scene.session.seed != 481516234


@pytest.mark.parametrize("text", ["12e4", "²", "1_0", "-"])
def test_a_deal_number_that_is_no_number_is_refused(screen, text):
    start_with(screen, "nuked", text)
    assert f"“{text}” is not a deal number" in screen.scene.message and not newest_first()
