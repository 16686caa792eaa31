"""Hiding, looking out of turn, standing orders, reading out, and open hands."""

import pytest

from game.core.decision import Ref
from game.host.load_game import SavedGame
from game.storage.statistics import STATISTICS
from game.ui import routes
from game.ui.screens.loading import resume_game
from game.ui.screens.records.counting import count_game
from tests.games.clans.rules import positions as clans
from tests.games.nuked.rules.positions import position, seat

IDLE = "supply-10*5"
COVERED = ["nuked", "nuclear-war", "clans"]


def at_the_first_cover(screen, name):
    screen.deal(name, "human,human,human")
    screen.settle()
    while screen.client.covered_for is None:
        screen.table.play(screen.table.moves[0])
        screen.settle()
    return screen.client.covered_for


def nuke(screen):
    seats = seat("nuke*5"), seat("truce*5", "settler-20"), seat(IDLE)
    screen.arrange("nuked", "human,human,human", position(*seats, deck="aa*9"))
    screen.open_cover()
    screen.drag(("hand", 0), Ref("seat", 1))


def test_the_hand_goes_down_and_the_room_is_called_before_the_show(screen, monkeypatch):
    heard = []
    monkeypatch.setattr(
        screen.app.mixer, "play", lambda name: heard.append((name, screen.table.viewer))
    )
    nuke(screen)
    screen.wait(0.6, 0.1)
    assert heard[-1] == ("all-clear", None) and not screen.table.log
    screen.settle()
    assert ("question", None) in heard


@pytest.mark.parametrize("name", COVERED)
def test_anyone_can_hide_and_look_out_of_turn(screen, name):
    on_turn = at_the_first_cover(screen, name)
    other = (on_turn + 1) % 3
    screen.click(("look", other))
    screen.settle()
    assert (screen.client.covered_for, screen.table.viewer) == (other, None)
    screen.open_cover()
    assert screen.table.viewer == other and screen.table.hand.cards and not screen.table.moves
    screen.key("h")
    assert (screen.client.covered_for, screen.table.viewer) == (on_turn, None)
    screen.open_cover()
    assert screen.table.moves
    screen.click("Hide")
    assert (screen.client.covered_for, screen.table.viewer) == (on_turn, None)
    screen.click(("look", other))
    screen.key("escape")
    assert screen.in_game and screen.client.covered_for == on_turn


def test_computers_wait_while_someone_looks(screen):
    screen.arrange("nuked", "human,easy,human", position(*[seat(IDLE)] * 3, deck="aa*9"))
    screen.open_cover()
    screen.drag(("hand", 0), Ref("storeroom", 0))
    while screen.table.viewer is not None:
        screen.tick(0.05)
    screen.click(("look", 0))
    screen.settle()
    screen.open_cover()
    assert screen.table.viewer == 0 and len(screen.table_scene.session.record) == 1
    screen.key("backspace")
    screen.settle()
    assert screen.client.covered_for == 2


def test_a_standing_order_is_offered_with_the_question_and_only_to_its_owner(screen):
    nuke(screen)
    screen.settle()
    screen.click("Menu")
    assert not screen.can_click((("truce", 1), "never"))
    screen.client.set_order(1, "truce", "never")
    assert screen.client.players[1].orders == {}
    screen.click("Resume")
    screen.open_cover()
    screen.click(("offer", "always"))
    screen.settle()
    assert screen.table_scene.session.record[-1].move == "play truce"
    screen.open_cover()
    screen.click("Menu")
    assert not screen.can_click((("truce", 0), "never"))
    screen.click((("truce", 1), "ask"))
    assert screen.client.players[1].orders == {"truce": "ask"}


@pytest.mark.parametrize(("deck", "covered"), [("truce aa*9", 1), ("aa*9", None)])
def test_no_look_is_needed_when_nobody_can_hold_the_answer(screen, deck, covered):
    seats = seat("nuke*5"), seat(IDLE, "settler-20"), seat(IDLE)
    screen.arrange("nuked", "human,human,human", position(*seats, deck=deck))
    screen.open_cover()
    screen.drag(("hand", 0), Ref("seat", 1))
    screen.settle()
    assert screen.client.covered_for == covered


def test_what_a_flash_card_shows_waits_for_its_players_next_look(screen):
    seats = [clans.seat(it, "tide-1 tide-2", "thorn-10") for it in ("gale", "tide", "ember")]
    seats[0] = clans.seat("gale", "gale-8 gale-9 peek", "ember-4")
    screen.arrange("clans", "human,human,human", clans.position(*seats))
    screen.open_cover()
    screen.table.play("flash peek 1")
    screen.settle()
    assert (screen.client.covered_for, screen.table.display.glimpse) == (0, None)
    screen.open_cover()
    assert screen.table.display.glimpse is not None


@pytest.mark.parametrize(
    ("who", "waits"), [("human,human", True), ("human,easy", False), ("phone,phone", False)]
)
def test_a_card_that_is_read_out_waits_only_where_people_share_the_screen(screen, who, waits):
    screen.arrange("nuked", who.replace("phone", "human"), position(*[seat(IDLE)] * 2, fate="rats"))
    for player in screen.client.players:
        player.on_phone = "phone" in who
    screen.table_scene.referee.press(0)
    screen.wait(30, 5)
    assert screen.can_click("Carry on") == waits == screen.table.animator.busy
    if waits:
        screen.click("Carry on")
        screen.wait(10, 5)
        assert not screen.table.animator.busy


@pytest.mark.parametrize("name", COVERED)
def test_an_open_hands_table_has_no_covers_is_saved_and_is_counted_apart(screen, name):
    screen.app.open(routes.Setup(name))
    assert not screen.can_click("Open hands")
    screen.scene.lineup.players[1].level = None
    screen.scene.lineup.players[1].name = "Ben"
    screen.click("Open hands")
    screen.click("Start")
    screen.settle()
    resume_game(screen.app, SavedGame(screen.table_scene.session.path))
    viewers = set()
    while len(viewers) < 2:
        screen.settle()
        assert screen.client.covered_for is None and screen.table.viewer is not None
        viewers.add(screen.table.viewer)
        screen.table.play(screen.table.moves[0])
    count_game(screen.app, screen.table_scene.session)
    screen.app.write_queue.write_counts()
    career = STATISTICS.read(print).careers["Ben"]
    assert (career.open_hands.games, career.total.games) == (1, 0)
