"""What was said to one person does not outlast their look at a shared screen."""

import pygame
import pytest
from pygame import Vector2

from game.core.decision import OUT_OF_TURN, Ref


@pytest.mark.parametrize("name", ["nuked", "nuclear-war", "clans"])
def test_a_refusal_that_may_name_a_card_goes_with_the_hand(screen, name):
    screen.deal(name, "human,human")
    screen.settle()
    while screen.client.covered_for is None:
        screen.table.play(screen.table.moves[0])
        screen.settle()
    covered = []
    for reason in ("Your Atlas carries only 20 Mt.", "Your Saturn carries only 100 Mt."):
        screen.open_cover()
        screen.table.refuse(reason)
        screen.post(pygame.WINDOWFOCUSLOST)
        screen.wait(2, 1)
        assert screen.client.covered_for is not None
        covered.append(hash(screen.pixels()))
    assert covered[0] == covered[1]


@pytest.mark.parametrize("name", ["nuked", "nuclear-war", "clans"])
def test_only_its_own_button_or_key_opens_a_cover(screen, name):
    screen.deal(name, "human,human")
    screen.settle()
    while screen.client.covered_for is None:
        screen.table.play(screen.table.moves[0])
        screen.settle()
    screen.wait(0.7, 0.7)
    screen.app.draw()
    scene, person = screen.scene, screen.client.covered_for
    opener = screen.controls.spots["open"].rect
    spots = screen.controls.spots.values()
    own = [key for seat in (0, 1) for key in (Ref(OUT_OF_TURN, seat), ("look", seat))]
    places = [spot.rect.center for spot in spots if spot.key not in own]
    for place in [*places, opener.move(-300, 0).center]:
        if not opener.collidepoint(place):
            assert screen.table.cover_armed
            screen.click(Vector2(place))
            assert screen.client.viewer is None
            while screen.scene is not scene:
                screen.app.pop()
    screen.key("return")
    assert screen.client.viewer == person
