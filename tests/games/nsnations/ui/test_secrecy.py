"""Nothing that the table shows or plays depends on the order of a deck, the game's one secret."""

from zlib import crc32

import pygame
import pytest
from pygame import Vector2

from game.host.load_game import SavedGame
from game.ui.screens.loading import resume_game
from tests.games.nsnations.ui.boards import BOARD_MIDDLE, arrange, made

ORDERS = ("sanctions falkasia highlands", "highlands sanctions falkasia")


@pytest.fixture
def film(screen, monkeypatch):
    """Runs a story, and keeps the pixels, log and sounds at each of its `yield`s."""
    heard = []
    monkeypatch.setattr(screen.app.mixer, "play", heard.append)
    screen.app.settings.reduced_motion = True

    def run(story):
        heard.clear()
        return [(crc32(screen.pixels()), screen.table.log[:], heard[:]) for _ in story]

    return run


def sit(screen, rest, rivals="porcupinia falkasia"):
    near = {"field": "port-meridian", "safe_zone": "red-tide", "deck": f"kraven {rest}"}
    arrange(screen, near, {"field": rivals, "deck": f"kraven {rest}"}, "human,human")
    screen.point(Vector2(1, 1))


def until_someone_is_wanted(screen):
    screen.tick(0)
    while not screen.scene.waiting or screen.client.has_events:
        yield screen.tick(0.5)
    yield screen.wait(2, 1)


def test_the_card_that_is_drawn_does_show(screen, film):
    def story(order):
        arrange(screen, {"field": "kraven", "deck": order}, {"field": "kraven"})
        yield

    assert film(story(ORDERS[0])) != film(story(ORDERS[1]))


def test_looking_through_a_deck_or_exporting_the_board(screen, film):
    texts = []

    def story(order):
        yield sit(screen, order)
        yield screen.click(("deck", 1))
        assert screen.scene.cards.total() == 4
        screen.key("escape")
        screen.click("Log")
        yield screen.click(("page", "board"))
        texts.append(screen.scene.text)

    assert film(story(ORDERS[0])) == film(story(ORDERS[1]))
    assert texts[0] == texts[1]


@pytest.mark.parametrize("cause", ["loading", "undo", "focus"])
def test_after_an_interruption(screen, film, cause):
    def story(order):
        sit(screen, order)
        screen.drag(("safe", 0, 0), BOARD_MIDDLE)
        assert made(screen) == ["deploy red-tide"]
        if cause == "loading":
            resume_game(screen.app, SavedGame(screen.table_scene.session.path))
        elif cause == "undo":
            screen.key("z", pygame.KMOD_CTRL)
            assert made(screen) == []
        else:
            screen.post(pygame.WINDOWFOCUSLOST)
        yield from until_someone_is_wanted(screen)

    assert film(story(ORDERS[0])) == film(story(ORDERS[1]))


def test_during_each_question(screen, film):
    def story(order):
        sit(screen, order)
        screen.drag(("nation", 0, 1), ("nation", 1, 1))
        for answer in ("use", "Pass"):
            yield from until_someone_is_wanted(screen)
            screen.click(answer)
        yield from until_someone_is_wanted(screen)
        assert made(screen) == ["attack 1 1", "use 1", "pass"]

    assert film(story(ORDERS[0])) == film(story(ORDERS[1]))


def test_after_a_rematch(screen, film, monkeypatch):
    def story(order):
        sit(screen, order, rivals="kraven:5")
        screen.drag(("nation", 0, 1), ("nation", 1, 1))
        screen.settle()
        screen.click("Rematch")
        screen.settle()
        for own in screen.match.state.seats:
            own.deck.sort(reverse=order == ORDERS[0])
        screen.table.reset()
        yield screen.wait(2, 1)

    monkeypatch.setattr("secrets.randbits", lambda most: 3)
    monkeypatch.setattr(
        "game.games.nsnations.storage.scores.Scores.add_win", lambda scores, name: None
    )
    assert film(story(ORDERS[0])) == film(story(ORDERS[1]))
