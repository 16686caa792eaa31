"""Attacks, retaliations and endings, as they are staged."""

import pytest

from game.core.decision import Ref
from game.core.zones import HIDDEN
from game.games.nuclear_war.rules.moves import Move
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.table import dice
from tests.games.nuclear_war.rules.positions import armed, seat
from tests.games.nuclear_war.ui.scenes import (
    GAME,
    aim,
    lay,
    line,
    listen,
    log,
    make,
    record,
    sit,
    wait_for,
)
from tests.ui.games import play_to_the_end


def test_the_roll_is_kept_back_until_the_dice_are_thrown(screen):
    def until_the_throw(roll):
        sit(screen, "human,normal", armed("atlas", "warhead-20", hand="atlas"), seat(), dice=[roll])
        lay(screen)
        return screen.pixels(), log(screen)

    screen.app.settings.reduced_motion = True
    assert until_the_throw(7) == until_the_throw(74)
    screen.click("dice")
    show = screen.table.display
    wait_for(screen, lambda: show.landed)
    assert (show.landed.roll, show.at_risk) == (74, {1: 10})
    assert log(screen)[-1] == "Player 1 rolled 74: beta rays"


@pytest.mark.cold_pictures
@pytest.mark.parametrize(
    ("roll", "faces"), [(74, ["70", "4"]), (5, ["00", "5"]), (90, ["90", "0"])]
)
def test_the_dice_come_to_rest_showing_the_roll(screen, monkeypatch, roll, faces):
    canvas, legible = dice.Canvas(screen.app.draw(), 1), []

    def put_numeral(_, sprite, at, width, angle, opacity):
        legible.extend([sprite.key[1]] * (opacity > 0.5))

    monkeypatch.setattr(dice.Canvas, "put_moving", put_numeral)
    dice.draw_dice(canvas, (200, 200), 96, roll)
    assert legible == faces


def ready_to_retaliate(screen, *rivals, players="human,normal,normal", **more):
    doomed = seat(2, "atlas warhead-20", hand="b-70 warhead-10*2 warhead-50")
    sit(screen, players, doomed, *rivals, deck="reactor-leak", **more)


def test_a_salvo_is_paired_by_hand_finished_by_suggestion_and_fired(screen):
    ready_to_retaliate(screen, seat(90), seat(90))
    screen.drag(Ref("warhead", card="warhead-50"), Ref("carrier", card="atlas"))
    assert screen.table.refusal == "Your Atlas carries only 20 Mt."
    make(screen, Move("launch", "warhead-10", 2, "atlas"))
    suggested = [str(move) for move in screen.table.display.suggestion]
    screen.click("Suggested salvo")
    wait_for(screen, lambda: not screen.table.salvo and screen.table.picker.decision)
    assert suggested and record(screen) == ["launch atlas warhead-10 at 2", *suggested]
    screen.click("Undo")
    screen.settle()
    assert len(screen.table.state.attacks) == len(suggested)
    screen.click("Fire!")
    screen.settle()
    assert screen.can_click("dice")


def test_someone_who_is_out_can_skip_to_the_result_in_silence(screen, monkeypatch):
    ready_to_retaliate(screen, seat(9, hand="atlas warhead-20 " * 4), seat(1))
    assert not screen.can_click("Skip to the result")
    screen.click("Go quietly")
    wait_for(screen, lambda: screen.can_click("Skip to the result"))
    screen.click("Skip to the result")
    heard = listen(screen, monkeypatch)
    wait_for(screen, lambda: isinstance(screen.scene, ResultsScene), step=0.001)
    assert "launch" not in heard and any("fired Atlas" in each for each in log(screen))


def test_a_chain_of_retaliations_can_leave_nobody(screen, monkeypatch):
    loaded = seat(1, hand="atlas warhead-20")
    ready_to_retaliate(screen, loaded, loaded)
    heard = listen(screen, monkeypatch)
    make(screen, Move("launch", "warhead-20", 1, "atlas"))
    screen.click("Fire!")
    play_to_the_end(screen)
    assert screen.scene.headline == "Nobody wins"
    assert "Granny Gamma makes a final retaliation" in log(screen) and "doomsday" in heard


def test_the_super_chain_reaction_ends_the_game(screen):
    sit(screen, "human,normal", armed("saturn", "warhead-100", hand="atlas"), seat(200), dice=[97])
    lay(screen)
    screen.click("dice")
    screen.settle()
    assert screen.scene.headline == "Nobody wins" and screen.table.display.out == {0, 1}


def test_aiming_at_yourself_is_refused(screen):
    sit(screen, "human,normal,easy", armed("atlas", "warhead-20", hand="atlas"), seat(), seat())
    lay(screen)
    screen.click(Ref("seat", 0))
    assert screen.table.refusal == "You cannot aim at your own people."


@pytest.mark.parametrize("seats", ["human,easy", "human,easy,human,random"])
def test_nothing_teleports_in_a_whole_game(screen, seats, monkeypatch):
    screen.app.window.size = (640, 400)
    screen.deal(GAME, seats, seed=3, short_war=True)
    table, sync = screen.table, screen.table.sync

    def shown():
        state = table.state
        seats = [
            (s.population, len(s.hand), len(s.face_down), s.deterrents, s.face_up, s.turns_owed)
            for s in state.seats
        ]
        assert HIDDEN not in state.discards
        piles = (len(state.deck), sorted(state.discards), state.secrets)
        return seats, piles, state.war, table.display.out, table.display.avenger

    def sync_and_compare():
        before = shown()
        sync()
        assert shown() == before

    monkeypatch.setattr(table, "sync", sync_and_compare)
    play_to_the_end(screen, "easy")


def test_a_retaliation_with_nothing_to_launch_is_explained_once_it_is_over(screen):
    sit(screen, "human,normal,normal", armed("atlas", "warhead-20", hand="atlas"), seat(1), seat())
    lay(screen)
    aim(screen, 1)
    screen.click("dice")
    wait_for(screen, lambda: screen.table.display.avenger == 1)
    assert "nothing" not in line(screen)
    wait_for(screen, lambda: "nothing" in line(screen))
    assert line(screen).endswith(
        "launches nothing. It takes a carrier, and a warhead that fits it."
    )
    screen.settle()
    assert log(screen).count("Granny Gamma launched nothing") == 1


def test_a_retaliation_that_fires_is_not_called_empty(screen):
    ready_to_retaliate(screen, seat(1, hand="atlas warhead-20"), seat(90))
    make(screen, Move("launch", "warhead-20", 1, "atlas"))
    screen.click("Fire!")
    play_to_the_end(screen)
    assert not any("launched nothing" in each for each in log(screen))
