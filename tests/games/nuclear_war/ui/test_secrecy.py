"""Nothing that the table shows, plays or takes time over depends on a hidden card."""

from zlib import crc32

import pygame
import pytest

from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.state import Aim, Commit, Intercept, Plan, Replace, Retaliate
from game.host.load_game import SavedGame
from game.ui.screens.loading import resume_game
from tests.games.nuclear_war.rules.positions import armed, seat
from tests.games.nuclear_war.ui.scenes import aim, lay, listen, log, make, record, sit

ATTACKER = armed("atlas", "warhead-20", hand="atlas")
HIDDEN_CARDS = (
    {"face_down": "saturn warhead-100", "hand": "anti-s atlas warhead-20"},
    {"face_down": "propaganda-5 polaris", "hand": "propaganda-10*3"},
)


@pytest.fixture
def alike(screen, monkeypatch):
    """Runs a story with each set of hidden cards. At each `yield` the two must be the same."""

    def check(story):
        films = []
        for hidden in HIDDEN_CARDS:
            heard = listen(screen, monkeypatch)
            films.append([(crc32(screen.pixels()), log(screen), heard[:]) for _ in story(hidden)])
        assert films[0] and films[0] == films[1]

    screen.app.settings.reduced_motion = True
    return check


def until_someone_is_wanted(screen):
    for _ in range(100):
        yield screen.tick(1)
        if screen.scene.waiting:
            yield screen.wait(2, 1)
            return
    raise AssertionError("the table is stuck")


def test_tables_that_differ_in_hidden_cards_look_the_same(screen):
    def table_with(rival, deck):
        sit(screen, "human,normal", seat(hand="atlas*8"), rival, deck=deck)
        screen.point(("leader", 0))
        screen.point(("leader", 1))
        screen.tick(1)
        return screen.pixels(), log(screen)

    screen.app.settings.reduced_motion = True
    first = table_with(seat(face_down="saturn warhead-100", hand="anti-s"), "plague")
    assert first == table_with(seat(face_down="polaris atlas", hand="b-70"), "atlas")
    assert first != table_with(seat(face_down="polaris atlas", deterrents="b-70"), "atlas")


@pytest.mark.parametrize(
    ("target", "order"), [("human", "ask"), ("human", "never"), ("human", "always"), ("easy", "")]
)
def test_the_question_looks_sounds_and_lasts_the_same(screen, monkeypatch, target, order):
    def until_the_answer(card):
        sit(screen, f"human,{target},human", ATTACKER, seat(hand=card), seat(), war=True)
        screen.client.players[1].orders["intercept"] = order or "ask"
        lay(screen)
        heard, frames = listen(screen, monkeypatch), []
        screen.make_move(Move("target", target=1))
        while len(record(screen)) == 2 and not screen.table.cover_armed:
            frames.append((crc32(screen.pixels()), tuple(heard)))
            screen.tick(0.25)
        return frames

    screen.app.settings.reduced_motion = True
    frames = until_the_answer("polaris")
    assert frames == until_the_answer("anti-s")
    assert len(frames) > 5 and "question" in frames[-1][1]
    assert record(screen)[2:] == {"ask": [], "never": ["pass"]}.get(order, ["intercept anti-s"])


def test_on_one_screen_aiming_and_rolling_happen_with_every_hand_covered(screen):
    sit(screen, "human,human", ATTACKER, seat(hand="anti-s"))
    lay(screen)
    assert (screen.table.viewer, screen.client.decider) == (None, 0)
    aim(screen, 1)
    screen.open_cover()
    assert screen.can_click("Intercept")
    screen.click("Take the hit")
    screen.settle()
    assert screen.can_click("dice") and screen.table.hand.cards == []


@pytest.mark.parametrize("cause", ["loading", "undo", "focus"])
def test_a_hand_that_was_open_leaves_no_trace_on_the_cover(screen, alike, cause):
    def story(hidden):
        own = seat(face_down=hidden["face_down"], hand=f"b-70 {hidden['hand']}")
        sit(screen, "human,human", own, seat(**hidden), deck=hidden["hand"])
        yield
        screen.open_cover()
        make(screen, Move("deter", "b-70"))
        screen.point(("laid", 0, 0))
        if cause == "loading":
            resume_game(screen.app, SavedGame(screen.table_scene.session.path))
        elif cause == "undo":
            screen.key("z", pygame.KMOD_CTRL)
            screen.click("Take it back")
            yield screen.wait(1, 1)
            screen.click("I agree")
        else:
            screen.post(pygame.WINDOWFOCUSLOST)
        yield
        yield from until_someone_is_wanted(screen)
        assert (screen.client.covered_for, screen.table.viewer) == (0, None)

    alike(story)


def test_a_rematch_shows_no_hand_from_either_game(screen, alike, monkeypatch):
    def story(hidden):
        winner = seat(face_down="propaganda-5 atlas", hand=f"b-70 {hidden['hand']}")
        sit(screen, "human,human", winner, seat(5, hand="atlas"))
        lay(screen, "b-70")
        aim(screen, 1)
        screen.click("Rematch")
        screen.settle()
        while screen.table.moves:
            make(screen, screen.table.moves[0])
        assert isinstance(screen.table.state.question, Commit)
        for own in screen.match.state.seats:
            own.hand[:3] = seat(**hidden)["hand"]
        screen.table.reset()
        yield screen.wait(2, 1)

    monkeypatch.setattr("secrets.randbits", lambda most: 3)
    alike(story)


def test_every_question_shows_nothing_of_a_rivals_cards(screen, alike):
    def story(hidden):
        sit(screen, "human,human,human", ATTACKER, seat(2, hand="atlas"), seat(**hidden), war=True)
        for question, move in (
            (Plan, Move("place", "atlas")),
            (Aim, Move("target", target=1)),
            (Intercept, PASS),
            (Retaliate, PASS),
            (Replace, PASS),
        ):
            if screen.table.animator.paused:
                screen.click("dice")
                yield from until_someone_is_wanted(screen)
            assert isinstance(screen.table.state.question, question)
            if screen.client.covered_for is not None:
                yield screen.open_cover()
            screen.make_move(move)
            yield from until_someone_is_wanted(screen)

    alike(story)


def test_a_final_retaliation_is_covered_the_same_with_or_without_weapons(screen, alike):
    def story(hidden):
        sit(screen, "human,human", seat(1, **hidden), seat(), deck="reactor-leak")
        yield screen.wait(2, 1)
        assert isinstance(screen.table.state.question, Retaliate)
        assert screen.client.covered_for == 0

    alike(story)
