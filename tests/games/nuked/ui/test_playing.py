"""One person at Nuked's table."""

import pygame
import pytest
from pygame import Vector2

from game.core.decision import Ref
from game.games.nuked.decisions import DISCARDS
from game.games.nuked.ui.prompt_bar import prompt_for
from game.ui.screens.dialog import Dialog
from tests.games.nuked.rules.positions import position, seat
from tests.stories import pile, zone

HOME, RIVAL = Ref("seat", 0), Ref("seat", 1)
STOREROOM, BARRACKS = Ref("storeroom", 0), Ref("barracks", 0)
IDLE = "supply-10*5"


def alone(screen, own, rival=None, options=None, **piles):
    screen.arrange(
        "nuked", "human,normal", position(own, rival or seat(IDLE), **piles), **options or {}
    )


def moves_made(screen):
    return [step.move for step in screen.table_scene.session.record]


def prompt_line(screen):
    return prompt_for(screen.table, screen.table.display).line


def lit(screen):
    screen.app.draw()
    return {key for key, target in screen.controls.targets.items() if target.lit}


def test_a_supply_is_dragged_into_the_storeroom(screen):
    alone(screen, seat("supply-40 truce*4"))
    screen.drag(("hand", 0), STOREROOM)
    screen.settle()
    assert zone(screen.match, "settlement", 0) == ["supply-40"]
    assert screen.table.log[0].text(screen.client.players) == "Player 1 stocked Fuel"


def test_click_then_click_plays_a_card(screen):
    alone(screen, seat("swarm truce*4"), seat(IDLE, "supply-60"))
    screen.click(("hand", 0))
    screen.click(RIVAL)
    assert moves_made(screen) == ["play swarm on 1"]


def test_the_keyboard_plays_a_card(screen):
    alone(screen, seat("truce swarm truce*3"), seat(IDLE, "supply-60"))
    for key in ("tab", "right", "return", "return"):
        screen.key(key)
    assert moves_made(screen) == ["play swarm on 1"]


def test_only_legal_targets_light_up(screen):
    seats = (
        seat("nuke truce*4"),
        seat(IDLE, "bunker supply-10"),
        seat(IDLE),
        seat(IDLE, "settler-20"),
    )
    screen.arrange("nuked", "human,easy,easy,easy", position(*seats))
    screen.lift(("hand", 0))
    assert lit(screen) == {Ref("seat", 3)}


@pytest.mark.parametrize(
    ("card", "target", "reason"),
    [
        ("settler-50", BARRACKS, "Mechanic costs 50 in supplies, and you have only 20."),
        ("supply-10", Ref("storeroom", 1), "Beans goes into your own settlement."),
        ("nuke", RIVAL, "That settlement is safe in its BUNKER."),
        ("nuke", HOME, "The NUKE is played on a rival."),
        ("truce", DISCARDS, "You may discard only when you have nothing to play."),
        ("supply-10", Vector2(1200, 100), "Drop it on a lit place."),
    ],
)
def test_a_refused_drop_says_why(screen, card, target, reason):
    alone(screen, seat("settler-50 supply-10 nuke truce*2", "supply-20"), seat(IDLE, "bunker"))
    screen.drag(Ref("hand", card=card), target)
    assert (screen.table.refusal, moves_made(screen), screen.controls.held) == (reason, [], None)


@pytest.mark.parametrize("way", ["escape", "outside", "focus"])
def test_a_lifted_card_can_be_put_back(screen, way):
    alone(screen, seat("supply-40 truce*4"))
    screen.lift(("hand", 0))
    screen.point(STOREROOM)
    at = screen.where(STOREROOM)
    if way == "escape":
        screen.key("escape")
    elif way == "focus":
        screen.post(pygame.WINDOWFOCUSLOST)
    screen.post(pygame.MOUSEBUTTONUP, pos=(-5, at[1]) if way == "outside" else at, button=1)
    assert (moves_made(screen), screen.controls.held, screen.in_game) == ([], None, True)


def test_the_least_wasteful_payment_is_offered_and_can_be_changed(screen):
    alone(screen, seat("settler-50 truce*4", "supply-60 supply-40 supply-10"))
    screen.drag(("hand", 0), BARRACKS)
    assert "pay 40 + 10, nothing wasted" in prompt_line(screen)
    screen.click(("card", 0, "supply-60", 0))
    assert "pay 60, 10 wasted" in prompt_line(screen)
    assert moves_made(screen) == []
    screen.click("Pay")
    assert moves_made(screen) == ["play settler-50 pay supply-60"]


def test_enter_confirms_a_payment(screen):
    alone(screen, seat("settler-50 truce*4", "supply-60 supply-40 supply-10"))
    for key in ("tab", "return", "return", "return"):
        screen.key(key)
    assert moves_made(screen) == ["play settler-50 pay supply-40 supply-10"]


def test_fate_clears_a_payment_that_was_being_chosen(screen):
    alone(screen, seat("settler-50 truce*4", "supply-60 supply-40 supply-10"), fate="rats")
    screen.drag(("hand", 0), BARRACKS)
    screen.key("f")
    screen.wait(0.3)
    assert not screen.can_click("Pay") and prompt_line(screen) == "You tempt FATE."


def test_the_only_payment_is_made_at_once(screen):
    alone(screen, seat("settler-50 truce*4", "supply-60"))
    screen.drag(("hand", 0), BARRACKS)
    assert moves_made(screen) == ["play settler-50 pay supply-60"]


def test_three_cards_are_clicked_to_discard_them(screen):
    alone(screen, seat("settler-75 settler-60 truce*2 nuke"))
    for index in (0, 1, 2, 1, 4):
        assert not screen.can_click("Discard 3 of 3") or index == 1
        screen.click(("hand", index))
    screen.click("Discard 3 of 3")
    assert zone(screen.match, "discards") == pile("settler-75 truce nuke")


def test_the_bunkers_settler_needs_no_payment(screen):
    alone(screen, seat("settler-75 truce*4", "bunker supply-40*2"))
    assert "free" in prompt_line(screen)
    screen.drag(("hand", 0), BARRACKS)
    assert zone(screen.match, "settlement", 0) == pile("supply-40*2 settler-75")


def test_a_lone_person_is_asked_for_a_truce_only_when_they_hold_one(screen):
    nuker = seat("nuke*5")
    alone(screen, seat("truce supply-10*4", "settler-75*2"), nuker, turn=1)
    screen.click("Play TRUCE")
    assert zone(screen.match, "settlement", 0) == pile("settler-75*2")
    alone(screen, seat(IDLE, "settler-75*2"), nuker, turn=1)
    assert moves_made(screen) == ["play nuke on 0", "pass"]


def test_input_during_an_animation_changes_nothing(screen):
    alone(screen, seat("supply-40*5"))
    screen.drag(("hand", 0), STOREROOM)
    screen.wait(0.1)
    screen.drag(("hand", 1), Vector2(screen.table.display.panel(0).rect.center))
    screen.settle()
    assert zone(screen.match, "settlement", 0) == ["supply-40"]


def test_a_computers_ordinary_turn_takes_about_a_second(screen):
    screen.arrange("nuked", "human,normal,normal", position(seat(IDLE), seat(IDLE), seat(IDLE)))
    screen.drag(("hand", 0), STOREROOM)
    frames = []
    while screen.table.picker.decision is None:
        screen.tick(0.02)
        frames.append(screen.table.state.turn)
    assert 0.6 < frames.count(1) * 0.02 < 1.2


def test_undo_warns_that_the_game_is_assisted_and_takes_back_the_computers_move(screen):
    alone(screen, seat("supply-40 truce*4"))
    start = screen.match.position()
    assert not screen.can_click("Undo")
    screen.drag(("hand", 0), STOREROOM)
    screen.settle()
    screen.click("Undo")
    assert isinstance(screen.scene, Dialog) and "assisted" in screen.scene.message
    screen.click("Take it back")
    screen.settle()
    assert (screen.match.position(), screen.table.log) == (start, [])
    assert screen.table_scene.session.assisted


def test_after_a_seat_swap_the_persons_new_seat_comes_round_to_their_hand(screen):
    alone(screen, seat(IDLE), seat("supply-60*5", "settler-50"), fate="swap-seats-left salvage*9")
    own_place = screen.table.display.panel(0).rect
    screen.key("f")
    screen.wait(2.6)
    assert screen.table.display.vacant == {0, 1}
    assert screen.table.display.panel(0).rect == own_place
    screen.settle()
    assert screen.table.display.panel(1).rect == own_place
    assert screen.table.hand.cards == ["supply-60"] * 5


WARMONGER = {"warmonger": True}


def test_a_bomber_is_dragged_onto_its_victim_and_the_turn_goes_on(screen):
    alone(
        screen, seat(IDLE, "supply-40"), seat(IDLE, "settler-40 settler-75", bombers=[0]), WARMONGER
    )
    screen.lift(("bomber", 1, 0))
    assert lit(screen) == {Ref("settlement", 1, card="settler-40")}
    screen.drop(Ref("settlement", 1, card="settler-40"))
    screen.settle()
    assert moves_made(screen) == ["bomb 1 settler-40 pay supply-40"]
    assert screen.client.decider == 0


def test_a_militia_is_refused_a_dearer_victim(screen):
    alone(screen, seat(IDLE, "militia-40"), seat(IDLE, "settler-40 settler-75"), WARMONGER)
    screen.drag(("card", 0, "militia-40", 0), Ref("settlement", 1, card="settler-75"))
    assert screen.table.refusal == "Mess Cook can take on a SETTLER worth 40 at most."
    screen.drag(("card", 0, "militia-40", 0), Ref("settlement", 1, card="settler-40"))
    assert moves_made(screen) == ["raid 1 settler-40 with militia-40"]


def test_a_rivals_robot_is_dragged_to_the_robot_mother(screen):
    alone(screen, seat(IDLE, "robot-mother supply-40"), seat(IDLE, "robot-30"), WARMONGER)
    screen.drag(("card", 1, "robot-30", 0), Ref("settlement", 0))
    assert moves_made(screen) == ["steal 1 robot-30 pay supply-40"]


def test_radar_holds_the_hand_up_and_then_reminds_of_what_is_left(screen):
    alone(screen, seat("radar truce*4"), seat("supply-60 backup*4"), WARMONGER)
    screen.drag(("hand", 0), RIVAL)
    screen.settle()
    assert screen.table.display.on_radar == pile("supply-60 backup*4")
    screen.click("Got it")
    screen.settle()
    assert moves_made(screen)[-1] == "play supply-60"
    assert [("known", 1, n) in screen.controls.spots for n in range(5)] == [True] * 4 + [False]


@pytest.mark.parametrize(
    ("hand", "where"),
    [
        ("supply-10 truce*4", "to your settlement"),
        ("swarm truce*4", "onto a rival"),
        ("supply-10 swarm truce*3", "to your settlement or onto a rival"),
    ],
)
def test_the_prompt_offers_only_what_the_hand_can_do(screen, hand, where):
    alone(screen, seat(hand), seat(IDLE, "supply-60"))
    assert prompt_line(screen) == f"Drag a bright card {where}."


def test_pointing_at_a_dim_card_says_why_it_cannot_be_played(screen):
    alone(screen, seat("settler-30 supply-10 truce*3"))
    screen.point(("hand", 0))
    screen.app.draw()
    assert "costs 30 in supplies" in screen.controls.spots["hand", 0].tip


def test_the_log_counts_the_settlers_that_a_militia_cost(screen):
    alone(screen, seat("militia-40 truce*4", "settler-50"), options={"warmonger": True})
    screen.drag(("hand", 0), BARRACKS)
    screen.settle()
    assert screen.table.log[0].figure == "−10"


def test_the_log_names_the_defence_that_was_not_played(screen):
    alone(screen, seat("nuke truce*4"), seat(IDLE, "settler-20"))
    screen.drag(("hand", 0), RIVAL)
    screen.settle()
    assert screen.table.log[1].text(screen.client.players).endswith(" played no TRUCE")


def test_a_fourth_discard_puts_back_the_first_and_equal_cards_are_told_apart(screen):
    alone(screen, seat("truce*2 settler-75 settler-60 nuke"))
    for index in (2, 1, 3, 4):
        screen.click(("hand", index))
    assert screen.table.display.marked == [1, 3, 4]
    screen.key("return")
    assert moves_made(screen) == ["discard settler-60 nuke truce"]


def test_a_free_discard_begins_on_the_pile_and_gives_way_to_a_play(screen):
    alone(screen, seat("supply-40 truce*4"), options={"free_discard": True})
    screen.drag(("hand", 1), DISCARDS)
    assert screen.can_click("Cancel") and prompt_line(screen) == "Click 3 cards to discard."
    screen.drag(("hand", 0), STOREROOM)
    assert moves_made(screen) == ["play supply-40"]


def test_an_emp_can_be_dropped_on_any_settlement(screen):
    alone(screen, seat("emp truce*4"), seat(IDLE, "robot-30"), WARMONGER)
    screen.drag(("hand", 0), Vector2(screen.table.panel_of(1).center))
    assert moves_made(screen) == ["play emp"]
