"""Seeded random input for any scene. For a long run: `python -m tests.ui.monkey EVENTS [SEED]`."""

import os
import sys
import tempfile
from collections import Counter
from random import Random

import pygame
from pygame import Vector2

import game
from game.core.games import rules_for
from game.games.nsnations.ui.builder.file_chooser import ChooserScene
from game.phone import addresses
from game.ui.app import App
from game.ui.router import navigate
from game.ui.screens.game_screen import GameScene
from tests.games.kits import kit_for
from tests.ui.driver import Driver, QuickThinker

KEYS = ("escape", "return", "tab", "left", "right", "up", "down", "space", "f", "p", "z", "f1")
SIZES = ((640, 360), (640, 400), (600, 450), (840, 360), (1, 1))
MENUS = "menus"


class Monkey:
    """It posts a gesture's events together, so they arrive within one frame, as fast input does."""

    def __init__(self, screen, seed):
        self.screen, self.rng = screen, Random(seed)
        self.events = 0
        self.scenes = Counter()
        screen.app.window.minimum_size = (1, 1)
        screen.app.window.size = SIZES[0]

    def visit(self, place, people, events):
        """Poke at a new game, or at the menus, and then check that nothing is stuck."""
        screen, rng, until = self.screen, self.rng, self.events + events
        screen.app.go_home()
        if place != MENUS:
            players = rng.choice(rules_for(place).players)
            seats = (["human"] * people + ["random", "easy"] * players)[:players]
            options = rng.choice(kit_for(place).option_sets(players))
            screen.deal(place, ",".join(rng.sample(seats, players)), rng.randrange(999), **options)
        while self.events < until:
            self.poke()
            self.scenes[type(screen.scene).__name__] += 1
            if isinstance(screen.scene, ChooserScene):
                screen.app.pop()  # From there it could write files anywhere on this computer.
        tables = [scene for scene in screen.app.scenes if type(scene) is GameScene]
        if tables and not tables[0].client.over:
            while screen.scene is not tables[0]:
                screen.app.pop()
            screen.settle(limit=20_000)

    def poke(self):
        screen, rng, roll = self.screen, self.rng, self.rng.random()
        if roll < 0.25:
            self._drag()
        elif roll < 0.55:
            at = self._somewhere(screen.controls.spots)
            self._send(pygame.MOUSEMOTION, pos=at)
            for _ in range(rng.choice((1, 1, 1, 2))):
                self._send(pygame.MOUSEBUTTONDOWN, pos=at, button=rng.choice((1,) * 9 + (3,)))
                self._send(pygame.MOUSEBUTTONUP, pos=at, button=1)
        elif roll < 0.75:
            self._send(pygame.KEYDOWN, key=pygame.key.key_code(rng.choice(KEYS)), mod=0)
        elif roll < 0.77:
            self._send(pygame.TEXTINPUT, text=rng.choice(("7", "é", "W" * 40, "\0", "[b]字")))
        elif roll < 0.79:
            self._send(pygame.MOUSEWHEEL, x=0, y=rng.choice((-3, 2)))
        elif roll < 0.8:
            self._send(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)))
            self._send(pygame.WINDOWRESTORED)
        elif roll < 0.802:
            self._resize()
        elif roll < 0.86 and not screen.in_game:
            self._send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
        screen.tick(rng.choice((0, 0.02, 0.3, 0.8, 4)))

    def _send(self, kind, **fields):
        self.events += 1
        pygame.event.post(pygame.Event(kind, **fields))

    def _somewhere(self, places):
        rng, (width, height) = self.rng, self.screen.app.window.size
        if places and rng.random() < 0.9:
            return self.screen.where(Vector2(rng.choice(list(places.values())).rect.center))
        return (rng.uniform(-40, width + 40), rng.uniform(-40, height + 40))

    def _drag(self):
        spots = self.screen.controls.spots
        start = Vector2(self._somewhere({k: s for k, s in spots.items() if s.lifts} or spots))
        self._send(pygame.MOUSEMOTION, pos=start)
        self._send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self._send(pygame.MOUSEMOTION, pos=start + (9, -9))
        self.screen.tick(0)
        end = self._somewhere(self.screen.controls.targets)
        for share in (0.3, 0.6, 1):
            self._send(pygame.MOUSEMOTION, pos=start.lerp(end, share))
        self._send(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def _resize(self):
        """An odd size lasts a few gestures only, since nothing can be hit in a 1×1 window."""
        if self.rng.random() < 0.3:
            for _ in range(2):
                self._send(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
                self.screen.tick(0.02)
            return
        self.screen.app.window.size = self.rng.choice(SIZES)
        for _ in range(3):
            self._drag()
        self.screen.app.window.size = SIZES[0]


def main(events, seed=0):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    # It may well ask for phones, and is served on this computer alone.
    addresses.networks = lambda: [addresses.Network("127.0.0.1", "Loopback")]
    with tempfile.TemporaryDirectory() as home:
        # A double click can still reach into the file chooser, which starts at HOME.
        os.environ.update(NUKE_NIGHT_HOME=home, HOME=home, USERPROFILE=home)
        monkey = Monkey(Driver(App(navigate, thinker=QuickThinker())), seed)
        while monkey.events < events:
            monkey.visit(monkey.rng.choice([*game.GAMES, MENUS]), monkey.rng.randrange(1, 4), 1500)
            print(f"\r{monkey.events} events", end="", flush=True)
        print(f" with no crash and no stuck table. Gestures by scene: {dict(monkey.scenes)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
