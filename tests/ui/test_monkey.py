"""Seeded random input, during animations too, must never break or jam a table."""

from random import Random

import pygame
import pytest
from pygame import Vector2

import game
from game.rules import rules_for
from game.ui.scenes.table import TableScene
from tests.kits import kit_for

KEYS = ("escape", "return", "tab", "left", "right", "up", "down", "space", "f", "p", "z")
SIZES = ((1280, 720), (1024, 640), (800, 600), (1500, 640), (1, 1))
LEAVING = ("Quit", "Title screen", "full screen")


def somewhere(screen, rng, places):
    keys = [key for key in places if key not in LEAVING]
    if keys and rng.random() < 0.9:
        return screen.where(Vector2(places[rng.choice(keys)].rect.center))
    return (rng.uniform(-20, 1300), rng.uniform(-20, 740))


def poke(screen, rng):
    roll = rng.random()
    if roll < 0.55:
        at = somewhere(screen, rng, screen.controls.spots)
        screen.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        if roll < 0.3:
            screen.post(pygame.MOUSEMOTION, pos=(at[0] + 9, at[1] - 9))
            at = somewhere(screen, rng, screen.controls.targets)
        screen.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
    elif roll < 0.7:
        screen.key(rng.choice(KEYS))
    elif roll < 0.71:
        screen.post(pygame.WINDOWFOCUSLOST)
    elif roll < 0.715:
        screen.app.window.minimum_size = (1, 1)
        screen.app.window.size = rng.choice(SIZES)
    elif roll < 0.8 and not isinstance(screen.scene, TableScene):
        screen.key("escape")
    else:
        screen.tick(rng.choice((0.02, 0.3, 0.8, 4)))


def run_monkey(screen, name, people, seed, pokes):
    rng = Random(seed)
    players = rng.choice(rules_for(name).players)
    seats = (["human"] * people + ["random", "normal"] * players)[:players]
    screen.deal(
        name,
        ",".join(rng.sample(seats, players)),
        seed,
        **rng.choice(kit_for(name).option_sets(players)),
    )
    for _ in range(pokes):
        poke(screen, rng)
        if not any(isinstance(scene, TableScene) for scene in screen.app.scenes):
            return
    while screen.scene is not screen.table_scene and not screen.director.over:
        screen.app.pop()
    screen.settle(limit=20_000)
    assert screen.director.over or screen.scene.waiting


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("name", game.GAMES)
def test_a_monkey_cannot_break_the_table(screen, name, people):
    run_monkey(screen, name, people, seed=people, pokes=250)
