"""Nothing that the table shows, plays or takes time over depends on a hidden card."""

from zlib import crc32

import pytest

from game.rules.nuclear_war.moves import Move
from tests.rules.nuclear_war.tables import armed, seat
from tests.ui.nuclear_war.hands import make_move
from tests.ui.nuclear_war.scenes import aim, lay, listen, log, record, sit

ATTACKER = armed("atlas", "warhead-20", hand="atlas")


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
        screen.director.players[1].orders["intercept"] = order or "ask"
        lay(screen)
        heard, frames = listen(screen, monkeypatch), []
        make_move(screen, Move("target", target=1))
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
    assert (screen.table.viewer, screen.director.decider) == (None, 0)
    aim(screen, 1)
    screen.open_cover()
    assert screen.can_click("Intercept")
    screen.click("Take the hit")
    screen.settle()
    assert screen.can_click("dice") and screen.table.hand.cards == []
