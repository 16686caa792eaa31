"""Making NSNations' moves through the real controls."""

import pygame
import pytest
from pygame import Vector2

from game.games.nsnations.decisions import END_TURN, RECALL, ability
from game.games.nsnations.rules.previews import defense
from game.games.nsnations.rules.state import Piece
from game.games.nsnations.words.captions import ways_to_win
from game.ui.input.frame import Frame
from game.ui.screens.dialog import Dialog
from tests.games.nsnations.ui.boards import BOARD_MIDDLE, arrange, made, written, zone
from tests.ui.games import play_to_the_end

TWO = "human,human"


def test_dragging_deploys_and_recalls(screen):
    arrange(screen, {"field": "red-tide", "safe_zone": "astrolinium:3"}, {"field": "kraven"})
    screen.drag(("safe", 0, 0), BOARD_MIDDLE)
    assert zone(screen, 0, "field") == ["red-tide", "astrolinium:3"]
    assert screen.table.display.standing(0, 2)[:2] == defense(screen.match.state, 0, 2) == (7, 10)
    screen.drag(("nation", 0, 1), RECALL)
    assert zone(screen, 0, "safe_zone") == ["kraven", "red-tide"]
    screen.drag(("safe", 0, 1), BOARD_MIDDLE)
    assert "was recalled" in written(screen)


def test_the_sum_is_shown_before_the_arrow_is_released(screen):
    near = {"field": "port-meridian", "locations": "iron-pact"}
    arrange(screen, near, {"field": "kraven:2 vault-state"})
    screen.lift(("nation", 0, 1))
    screen.point(("nation", 1, 1))
    shown = written(screen)
    for words in ("5 + 1 − 2 resistance = 4", "+1 Iron Pact", "KNOCKOUT", "Gains 6 Influence"):
        assert words in shown
    assert "Let go to attack Kraven" in shown
    assert screen.table_scene.session.record == []
    screen.drop(("nation", 1, 1))
    assert zone(screen, 1, "discards") == ["kraven"]
    assert zone(screen, 0, "field") == ["port-meridian:4"]


def test_clicks_and_keys_attack_too(screen):
    arrange(screen, {"field": "kraven kraven"}, {"field": "red-tide vault-state"})
    screen.click(("nation", 0, 2))
    screen.click(("nation", 1, 1))
    screen.settle()
    for key in ("tab", "return", "right", "return"):
        screen.key(key)
    assert made(screen) == ["attack 2 1", "attack 1 2"]


def test_escape_and_a_drop_on_nothing_make_no_move(screen):
    arrange(screen, {"field": "kraven"}, {"field": "red-tide"})
    screen.lift(("nation", 0, 1))
    screen.key("escape")
    screen.drop(("nation", 1, 1))
    screen.drag(("nation", 0, 1), Vector2(1150, 200))
    assert "Let go on a rival nation" in written(screen)
    assert made(screen) == []


def test_diplomacy_is_refused_in_set_up_when_it_has_nothing_to_aim_at(screen):
    screen.deal("nsnations", TWO, decks=("intrigue", "intrigue"))
    screen.settle()
    state = screen.match.state
    state.seats[state.turn].safe_zone[0] = Piece("sanctions")
    screen.table_scene.referee._decisions.clear()
    screen.table.sync()
    screen.drag(("safe", state.turn, 0), BOARD_MIDDLE)
    assert "During set-up you only deploy" in written(screen)


def test_undo_may_take_away_the_nation_being_dragged(screen):
    arrange(screen, {"field": "red-tide"}, {"field": "kraven"})
    screen.drag(("safe", 0, 0), BOARD_MIDDLE)
    screen.settle()
    screen.lift(("nation", 0, 2))
    screen.point(RECALL)
    screen.key("z", pygame.KMOD_CTRL)
    assert made(screen) == [] and screen.controls.held is None


def test_a_recall_that_would_be_fatal_says_so_first(screen):
    arrange(screen, {"field": "red-tide kraven:7"}, {"field": "kraven"})
    screen.lift(("nation", 0, 1))
    screen.point(RECALL)
    assert "Loses the game! This knocks out Kraven Corp." in written(screen)


def test_diplomacy_is_aimed_and_a_third_location_replaces_one(screen):
    near = {
        "field": "kraven",
        "safe_zone": "open-plains sanctions",
        "locations": "iron-pact highlands",
    }
    arrange(screen, near, {"field": "red-tide"})
    screen.drag(("safe", 0, 1), ("nation", 0, 1))
    assert "one of your opponent's nations" in screen.table.refusal
    screen.drag(("safe", 0, 1), ("nation", 1, 1))
    assert zone(screen, 1, "field") == ["red-tide:2"]
    screen.drag(("safe", 0, 0), ("location", 0, 1))
    assert zone(screen, 0, "locations") == ["iron-pact", "open-plains"]


def test_an_ability_has_a_button_until_it_is_spent(screen):
    arrange(screen, {"field": "vault-state"}, {"field": "kraven"})
    screen.click(ability(0, 1, "vault-state"))
    assert len(zone(screen, 0, "safe_zone")) == 3
    assert not screen.can_click(ability(0, 1, "vault-state")) and "USED" in written(screen)


def test_a_second_attack_has_its_own_grip(screen):
    arrange(screen, {"field": "boomerangia"}, {"field": "red-tide"})
    screen.drag(("second", 1), ("nation", 1, 1))
    assert made(screen) == ["attack 1 1 with 2"]


def test_ending_with_attacks_unused_asks_once(screen):
    arrange(screen, {"field": "kraven red-tide"}, {"field": "red-tide"}, TWO)
    screen.click(END_TURN)
    assert "Kraven Corp and Red Tide could still attack" in screen.scene.message
    screen.click("Cancel")
    assert made(screen) == []
    screen.click(END_TURN)
    screen.click("End the turn")
    assert made(screen) == ["end"]
    screen.drag(("nation", 1, 1), ("nation", 0, 1))
    screen.settle()
    screen.click(END_TURN)
    assert made(screen) == ["end", "attack 1 1", "end"]


@pytest.mark.parametrize(("clicks", "answers"), [(1, ["use 2", "use 3"]), (2, ["pass"]), (3, [])])
def test_a_standing_order_answers_for_every_copy(screen, clicks, answers):
    arrange(screen, {"field": "port-meridian"}, {"field": "red-tide falkasia falkasia"}, TWO)
    for _ in range(clicks):
        screen.click(("order", 1, 2))
    screen.settle()
    screen.drag(("nation", 0, 1), ("nation", 1, 1))
    assert made(screen) == ["attack 1 1", *answers]
    assert screen.can_click("Pass") == (not answers)


def test_never_for_one_ability_does_not_decline_another(screen):
    arrange(screen, {"field": "kraven"}, {"field": "falkasia porcupinia"}, TWO)
    screen.click(("order", 1, 1))
    screen.click(("order", 1, 1))
    screen.settle()
    screen.drag(("nation", 0, 1), ("nation", 1, 2))
    assert made(screen) == ["attack 1 2"] and "Use Porcupinia" in written(screen)
    screen.click("use")
    assert made(screen) == ["attack 1 2", "use 2", "pass"]


def test_an_attack_is_undone_only_with_consent_but_a_deployment_freely(screen):
    arrange(screen, {"field": "kraven"}, {"field": "red-tide"}, TWO)
    screen.drag(("safe", 0, 0), BOARD_MIDDLE)
    screen.settle()
    screen.click("Undo")
    assert screen.in_game and made(screen) == []
    screen.drag(("nation", 0, 1), ("nation", 1, 1))
    screen.settle()
    for answer, left in (("Cancel", ["attack 1 1"]), ("I agree", [])):
        screen.click("Undo")
        screen.click("Take it back")
        assert screen.scene.title == "Player 2, do you agree?"
        screen.wait(1, 1)
        screen.click(answer)
        assert made(screen) == left


def test_a_pass_is_undone_only_with_consent(screen):
    arrange(screen, {"field": "kraven"}, {"field": "red-tide falkasia"}, TWO)
    screen.drag(("nation", 0, 1), ("nation", 1, 1))
    screen.settle()
    screen.click("Pass")
    screen.settle()
    screen.key("z", pygame.KMOD_CTRL)
    screen.click("Take it back")
    assert isinstance(screen.scene, Dialog) and screen.scene.title == "Player 1, do you agree?"


@pytest.mark.parametrize(("limit", "decks"), [(10, ["4", "20"]), (1, [None, None])])
def test_each_way_of_winning_shows_its_progress(screen, limit, decks):
    near = {"field": "kraven", "deck": "kraven*5", "influence": 7}
    arrange(screen, near, {"field": "kraven kraven"}, deck_out_turns=limit)
    ways = ways_to_win(screen.table.state)
    figures = [[mark and mark[0] for mark in way.marks] for way in ways]
    assert figures == [["2", "1"], decks, ["7", "0"]]
    assert all(way.note in written(screen) for way in ways)


@pytest.mark.parametrize(
    ("limit", "influence", "words"),
    [
        (10, 0, "Won by decking out in time, in round 2."),
        (0, 5, "Won on Influence, with both decks empty, in round 2."),
        (0, 0, "Sudden elimination · turns left: 20"),
    ],
)
def test_empty_decks_end_the_game_or_begin_sudden_elimination(screen, limit, influence, words):
    near = {"field": "kraven", "deck": "", "influence": influence}
    arrange(screen, near, {"field": "kraven", "deck": ""}, TWO, deck_out_turns=limit)
    screen.click(END_TURN)
    screen.click("End the turn")
    screen.settle()
    assert words in written(screen)


def test_every_legal_move_can_be_pointed_out(screen):
    near = {"field": "vault-state boomerangia", "safe_zone": "sanctions highlands trade-mission"}
    arrange(screen, near, {"field": "kraven"})
    ui = Frame(screen.app.draw(), screen.controls)
    routes = {it.move: screen.table.point_out(ui, it.move) for it in screen.table.picker.options()}
    assert len({str(route) for route in routes.values()}) == len(routes) == 11
    assert routes["attack 1 1"] == [
        screen.table.display.slot(0, 1),
        screen.table.display.slot(1, 1),
    ]


def test_every_card_of_a_crowded_safe_zone_can_be_picked(screen):
    near = {"field": "kraven", "safe_zone": "highlands*12 falkasia highlands*12"}
    arrange(screen, near, {"field": "kraven"})
    screen.drag(("safe", 0, 12), BOARD_MIDDLE)
    assert made(screen) == ["deploy falkasia"]


def test_animations_leave_nothing_for_the_last_sync_to_move(screen, monkeypatch):
    screen.deal("nsnations", "human,random", seed=3, decks=("intrigue", "underdogs"))
    table, sync = screen.table, screen.table.sync

    def shown():
        return table.view.rules.position(table.state), table.state.strike

    def sync_and_compare():
        before = shown()
        sync()
        assert shown() == before

    monkeypatch.setattr(table, "sync", sync_and_compare)
    play_to_the_end(screen, "random")
