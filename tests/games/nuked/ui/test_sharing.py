"""Several people at Nuked's table, on one screen."""

import pygame
import pytest
from pygame import Vector2

from game.core.decision import OUT_OF_TURN, Ref
from game.ui.screens.dialog import Dialog
from tests.games.nuked.rules.positions import position, seat
from tests.stories import pile, zone

IDLE = "supply-10*5"


def share(screen, *seats, who="human,human,human", options=None, **piles):
    screen.arrange("nuked", who, position(*seats, **piles), **options or {})


def moves_made(screen):
    return [f"{step.player}: {step.move}" for step in screen.table_scene.session.record]


def is_covered_for(screen, person):
    screen.app.draw()
    return (screen.client.covered_for, screen.table.viewer, screen.table.hand.cards) == (
        person,
        None,
        [],
    )


def test_the_screen_is_covered_between_people(screen):
    share(screen, seat(IDLE), seat("supply-20*5"), seat(IDLE))
    assert is_covered_for(screen, 0)
    screen.open_cover()
    screen.drag(("hand", 0), Ref("storeroom", 0))
    screen.settle()
    assert is_covered_for(screen, 1)
    screen.open_cover()
    assert screen.table.hand.cards == ["supply-20"] * 5


def test_a_click_left_over_from_the_last_turn_cannot_open_the_cover(screen):
    share(screen, seat(IDLE), seat(IDLE), seat(IDLE))
    screen.open_cover()
    screen.drag(("hand", 0), Ref("storeroom", 0))
    while screen.client.covered_for is None:
        screen.tick(0.05)
    screen.click("open")
    screen.key("return")
    screen.post(pygame.MOUSEBUTTONDOWN, pos=screen.where("open"), button=1)
    screen.wait(1)
    screen.post(pygame.MOUSEBUTTONUP, pos=screen.where("open"), button=1)
    assert is_covered_for(screen, 1)


@pytest.mark.parametrize("by_mouse", [True, False])
def test_hurrying_again_and_again_never_opens_the_next_hand(screen, by_mouse):
    share(screen, seat(IDLE), seat(IDLE), seat(IDLE))
    opener = Vector2(screen.where("open"))
    screen.open_cover()
    screen.drag(("hand", 0), Ref("storeroom", 0))
    for _ in range(14):
        screen.click(opener) if by_mouse else screen.key("space")
        screen.tick(0.25)
    assert is_covered_for(screen, 1)


def test_enter_at_the_cover_opens_it_and_never_draws_fate(screen):
    share(screen, seat(IDLE), seat(IDLE), seat(IDLE), fate="rats*3")
    screen.open_cover()
    for key in ("tab", "return", "return"):
        screen.key(key)
    screen.settle()
    screen.wait(1, 1)
    screen.key("return")
    assert (screen.table.viewer, moves_made(screen)) == (1, ["0: play supply-10"])


@pytest.mark.parametrize("cause", ["focus", "menu", "swap", "undo"])
def test_an_open_hand_is_covered_again(screen, cause):
    fate = "swap-seats-left" if cause == "swap" else "salvage"
    share(screen, seat(IDLE), seat(IDLE), seat(IDLE), fate=fate)
    screen.open_cover()
    if cause == "focus":
        screen.post(pygame.WINDOWFOCUSLOST)
    elif cause == "menu":
        screen.click("Menu")
        assert screen.table.viewer is None
        screen.click("Resume")
    else:
        screen.key("f")
        screen.settle()
    if cause == "undo":
        for button in ("Undo", "Take it back", "I agree", "I agree"):
            screen.wait(1, 1)
            screen.click(button)
    screen.settle()
    assert is_covered_for(screen, 1 if cause == "swap" else 0)


def test_undo_needs_every_other_persons_consent(screen):
    share(screen, seat(IDLE), seat(IDLE), seat(IDLE))
    screen.open_cover()
    screen.drag(("hand", 0), Ref("storeroom", 0))
    screen.settle()
    for button in ("Undo", "Take it back", "I agree", "I agree"):
        screen.click(button)
    assert screen.scene.title == "Player 2, do you agree?", "a triple click gave consent"
    screen.wait(1, 1)
    screen.click("I agree")
    screen.wait(1, 1)
    assert isinstance(screen.scene, Dialog) and screen.scene.title == "Player 3, do you agree?"
    screen.click("Cancel")
    assert moves_made(screen) == ["0: play supply-10"]


def test_fate_pressed_during_a_nuke_waits_for_its_end(screen):
    share(screen, seat("nuke*5"), seat(IDLE, "settler-20"), seat(IDLE), fate="airdrop")
    screen.open_cover()
    screen.drag(("hand", 0), Ref("seat", 1))
    screen.key(screen.client.players[2].key)
    screen.settle()
    assert screen.client.pressed == [2]
    screen.open_cover()
    screen.click("Take the hit")
    screen.settle()
    assert moves_made(screen) == ["0: play nuke on 1", "1: pass", "2: fate"]


def test_trading_hands_is_chosen_with_no_look(screen):
    share(screen, seat("nuke*5"), seat(IDLE), seat("truce*5"), fate="swap-hands")
    screen.click(Ref(OUT_OF_TURN, 2))
    screen.settle()
    assert screen.table.viewer is None
    screen.click(Ref("seat", 0))
    screen.settle()
    assert zone(screen.match, "hand", 0) == pile("truce*5")


@pytest.mark.parametrize(("order", "answer"), [("Always", "play truce"), ("Never", "pass")])
def test_a_standing_order_answers_with_no_cover(screen, order, answer):
    share(screen, seat("nuke*5"), seat("truce*5", "settler-20"), seat(IDLE))
    screen.click(("look", 1))
    screen.open_cover()
    screen.click("Menu")
    screen.click((("truce", 1), order.lower()))
    screen.click("Resume")
    screen.settle()
    screen.open_cover()
    screen.drag(("hand", 0), Ref("seat", 1))
    screen.settle()
    assert moves_made(screen) == ["0: play nuke on 1", f"1: {answer}"]


def film(screen, monkeypatch, until):
    """Every frame and sound until then."""
    reel, sounds = [], []
    monkeypatch.setattr(screen.app.mixer, "play", sounds.append)
    while not until():
        reel += [*sounds, hash(screen.pixels())]
        sounds.clear()
        screen.tick(0.15)
    return reel


@pytest.mark.parametrize("target", ["human", "normal", "order"])
@pytest.mark.parametrize(("attack", "defence"), [("nuke", "truce"), ("emp", "backup")])
def test_being_asked_looks_sounds_and_lasts_the_same_with_or_without_the_card(
    screen, monkeypatch, target, attack, defence
):
    reels = []
    for held, deck in ((defence, "aa"), ("aa", defence)):
        who = f"human,{'normal' if target == 'normal' else 'human'},human"
        seats = seat(f"{attack}*5"), seat(f"{held} aa*4", "robot-50"), seat(IDLE)
        share(screen, *seats, who=who, options={"warmonger": True}, deck=f"supply-10*9 {deck}")
        if target == "order":
            screen.table_scene.referee.set_order(1, defence, "always")
            screen.settle()
        screen.open_cover()
        screen.drag(("hand", 0), Vector2(screen.table.panel_of(1).center))

        def answer_shows():
            return len(moves_made(screen)) > 1 or screen.table.cover_armed

        reels.append(film(screen, monkeypatch, answer_shows))
    assert reels[0] == reels[1]
    assert "question" in reels[0]


def test_radar_shows_a_hand_to_one_person_only(screen):
    pictures = []
    for hand, deck in (("nuke*5", "aa*5"), ("aa*5", "nuke*5")):
        seats = seat("radar*5"), seat(IDLE), seat(hand)
        share(screen, *seats, options={"warmonger": True}, deck=f"supply-10*9 {deck}")
        screen.open_cover()
        screen.drag(("hand", 0), Ref("seat", 2))
        screen.settle()
        looking = screen.pixels()
        screen.click("Got it")
        screen.settle()
        covered = screen.pixels()
        screen.open_cover()
        pictures.append((looking, covered, screen.pixels()))
    assert [first == second for first, second in zip(*pictures, strict=True)] == [False, True, True]


def lose_focus(screen):
    screen.post(pygame.WINDOWFOCUSLOST)


def load(screen):
    screen.table_scene.session.save()
    screen.app.go_home()
    screen.click("Continue")


def undo(screen):
    screen.drag(("hand", 0), Ref("storeroom", 0))
    screen.settle()
    for button in ("Undo", "Take it back", "I agree", "I agree"):
        screen.wait(1, 1)
        screen.click(button)


def swap_seats(screen):
    screen.key("f")
    while not screen.table.display.vacant:
        screen.table.animator.resume()
        screen.tick(0.3)


@pytest.mark.parametrize("happening", [lose_focus, load, undo, swap_seats])
def test_once_a_hand_is_put_away_nothing_tells_what_it_held(screen, monkeypatch, happening):
    reels = []
    for first, second in (("nuke*4", "truce*4"), ("truce*4", "nuke*4")):
        seats = seat(f"supply-10 {first}"), seat(f"supply-10 {second}"), seat(IDLE)
        share(screen, *seats, fate="swap-seats-left")
        screen.open_cover()
        happening(screen)
        reel = film(screen, monkeypatch, lambda: screen.table.cover_armed)
        reels.append([*reel, screen.pixels(), screen.table.log])
    assert reels[0] == reels[1]
