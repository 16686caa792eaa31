"""Drives the real scenes with posted mouse and key events."""

from dataclasses import replace

import pygame
from pygame import Vector2

import game
from game.host.ai_worker import Poll, Thinker
from game.host.lineups import seat_players
from game.host.session import Session
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.input.frame import scale_for
from game.ui.router import navigate
from game.ui.screens.game_screen import GameScene, start_game
from game.ui.screens.setup.setup_screen import SetupScene
from game.ui.table.lookup import presentation_for
from game.ui.table.prompt import ANOTHER_WAY, CONFIRM


class QuickThinker(Thinker):
    """Thinks on the spot, and without a temperament's second thoughts, which take a search."""

    def ask(self, task):
        if isinstance(task, Poll):
            task = Poll([(replace(bot, temperament="", deadline=None), v) for bot, v in task.seats])
        super().ask(task)


def new_app(size=(1280, 720)):
    """The app at its title screen. With no size, it remembers its window as a player's does."""
    app = App(navigate, size, QuickThinker())
    app.go_home()
    return app


class Driver:
    def __init__(self, app):
        self.app = app

    @property
    def scene(self):
        return self.app.scene

    @property
    def controls(self):
        return self.scene.controls

    @property
    def table_scene(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, GameScene))

    @property
    def table(self):
        return self.table_scene.table

    @property
    def client(self):
        return self.table_scene.client

    @property
    def match(self):
        return self.table_scene.session.match

    # Getting to a table

    def deal(self, name, seats, seed=1, **options):
        start_game(self.app, Lineup(name, seat_players(seats.split(",")), options), seed)

    def arrange(self, name, seats, position, **options):
        lineup = Lineup(name, seat_players(seats.split(",")), options)
        session = Session.from_position(lineup, 0, game.arrange(name, position, **options))
        self.app.go(GameScene(self.app, session))
        self.settle()

    # Time

    def tick(self, seconds):
        self.app.step(seconds)

    def wait(self, seconds, step=0.05):
        for _ in range(max(1, round(seconds / step))):
            self.app.step(step)

    def settle(self, step=5.0, limit=5000):
        """Run until a person is wanted or the game is over. Cards read out are clicked past."""
        for _ in range(limit):
            self.tick(step)
            if self.in_game and self.table.reading:
                self.table.animator.resume()
            if self.scene.waiting and not (
                self.in_game and self.client.has_events and not self.table.animator.paused
            ):
                self.app.step(step)
                if self.scene.waiting and not (self.in_game and self.table.reading):
                    return
        raise AssertionError("the table is stuck")

    @property
    def in_game(self):
        return isinstance(self.scene, GameScene)

    # Input

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.app.step(0)

    def spot(self, key):
        """The hotspot with this key, else the one that says it, else the one that lifts it."""
        spots, key = self.controls.spots, self._option_key(key)
        if key in spots:
            return spots[key]
        for spot in spots.values():
            if key in (spot.label, spot.lifts):
                return spot
        raise KeyError(key)

    def _option_key(self, key):
        """At set-up, an option goes by its title, and its stepper's buttons by (title, side)."""
        if not isinstance(self.scene, SetupScene):
            return key
        lineup = self.scene.lineup
        keys = {}
        for number, row in enumerate(presentation_for(lineup.game).option_rows(self.app, lineup)):
            keys[row.title] = ("option", number)
            keys |= {(row.title, side): (("option", number), side) for side in (-1, 1)}
        return keys.get(key, key)

    def where(self, key):
        """The window position of a spot or a drop target, or of a point in layout units."""
        if isinstance(key, Vector2):
            return tuple(key * scale_for(self.app.window.size))
        self.app.draw()
        place = (self.controls.held and self.controls.targets.get(key)) or self.spot(key)
        return self.where(Vector2(place.rect.center))

    def point(self, key):
        self.post(pygame.MOUSEMOTION, pos=self.where(key))

    def click(self, key):
        at = self.where(key)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=1)

    def lift(self, key):
        at = self.where(key)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        self.post(pygame.MOUSEMOTION, pos=(at[0], at[1] - 12 * scale_for(self.app.window.size)))

    def drop(self, key):
        at = self.where(key)
        self.post(pygame.MOUSEMOTION, pos=at)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=1)

    def drag(self, source, target):
        self.lift(source)
        self.drop(target)

    def key(self, name, mod=0):
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def can_click(self, key):
        self.app.draw()
        spots, key = self.controls.spots.values(), self._option_key(key)
        return any(key in (spot.key, spot.label) and spot.click is not None for spot in spots)

    def make_move(self, move):
        """Walk a legal move's steps with the mouse, in any game."""
        if self.client.opener is not None and self._needs_hand(move):
            self.open_cover()
        self.app.draw()
        picker = self.table.picker
        option = picker.option_for(move)
        assert option is not None, f"{move} is not on offer"
        clicked = []
        for step in option.steps[len(picker.taken) :]:
            self.app.draw()
            if self.controls.held:
                self.drop(step)
                continue
            spots = [it for it in self.controls.spots.values() if step in (it.key, it.lifts)]
            spot = next(it for it in spots if it.key not in clicked)
            if spot.click is None:
                self.lift(spot.key)
            else:
                clicked.append(spot.key)
                self.click(spot.key)
        if picker.selected is not None:
            for _ in range(picker.finished().index(option)):
                self.click(ANOTHER_WAY)
            self.click(CONFIRM if self.in_game else ("answer", 0))

    def _needs_hand(self, move):
        option = self.table.picker.option_for(move)
        return option is None or option.steps[0].kind in ("hand", "table")

    def open_cover(self):
        self.wait(0.7, 0.7)
        self.click("open")
        self.settle()

    # Looking

    def pixels(self):
        return pygame.image.tobytes(self.app.draw(), "RGB")

    def screenshot(self, path):
        self.app.draw()
        pygame.image.save(self.app.draw(), path)
