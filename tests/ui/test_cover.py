"""What was said to one person does not outlast their look at a shared screen."""

import pygame
import pytest


@pytest.mark.parametrize("name", ["nuked", "nuclear-war", "clans"])
def test_a_refusal_that_may_name_a_card_goes_with_the_hand(screen, name):
    screen.deal(name, "human,human")
    screen.settle()
    while screen.director.covered_for is None:
        screen.table.play(screen.table.moves[0])
        screen.settle()
    covered = []
    for reason in ("Your Atlas carries only 20 Mt.", "Your Saturn carries only 100 Mt."):
        screen.open_cover()
        screen.table.refuse(reason)
        screen.post(pygame.WINDOWFOCUSLOST)
        screen.wait(2, 1)
        assert screen.director.covered_for is not None
        covered.append(hash(screen.pixels()))
    assert covered[0] == covered[1]
