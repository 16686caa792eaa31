import pytest

import game
from tests.games.nuclear_war.rules.positions import armed, seat, strike, table
from tests.stories import play, refused


def planning():
    return table(seat(hand="atlas", deterrents="saturn b-70"), seat(), seat(0))


def deterred():
    match = planning()
    play(match, "0: undeter saturn")
    return match


def opening():
    match = game.new_game("nuclear-war", 2, 1)
    while (first := match.legal_moves(match.to_move)[0]).verb != "place":
        match.apply(match.to_move, first)
    return match


def aiming():
    match = table(armed("atlas", "warhead-10"), seat(face_down="anti-s", hand="anti-p"), seat(0))
    play(match, "0: place anti-p")
    return match


def attacked():
    match = aiming()
    play(match, "0: target 1")
    return match


def retaliating():
    victim = seat(2, hand="polaris warhead-50 warhead-20", face_up="b-70 warhead-10")
    match = table(armed("atlas", "warhead-10"), victim, seat())
    strike(match, 1)
    return match


def replacing():
    match = retaliating()
    play(match, "1: pass", "0: replace 1 anti-p")
    return match


@pytest.mark.parametrize(
    ("moment", "line", "reason"),
    [
        (planning, "1: place anti-p", "not your turn"),
        (planning, "2: pass", "no people left"),
        (planning, "0: pass", "cannot pass"),
        (planning, "0: place polaris", "no Polaris in your hand"),
        (planning, "0: place saturn", "is a deterrent"),
        (planning, "0: place atlas from deterrent", "no Atlas in your deterrents"),
        (planning, "0: undeter atlas", "no Atlas in your deterrents"),
        (planning, "0: deter atlas", "slots are full"),
        (planning, "0: target 1", "nothing to aim"),
        (planning, "0: intercept anti-p", "No attack is coming"),
        (planning, "0: launch atlas warhead-10 at 1", "for a final retaliation"),
        (planning, "0: replace 1 atlas", "only when peace returns"),
        (planning, "0: place atlus", "Did you mean 'atlas'"),
        (planning, "0: target left", "named by its number"),
        (planning, "0: surrender", "is not a move"),
        (deterred, "0: deter atlas", "once this turn"),
        (opening, "0: deter atlas", "wait for your first turn"),
        (aiming, "0: pass", "Choose a target for 10 Mt Warhead"),
        (aiming, "0: target 0", "your own people"),
        (aiming, "0: target 2", "Nobody is left there"),
        (aiming, "0: target 3", "no seat 3"),
        (attacked, "0: pass", "Someone else must answer"),
        (attacked, "1: place anti-p", "intercept it or pass"),
        (attacked, "1: intercept atlas", "Only an anti-missile"),
        (attacked, "1: intercept anti-s", "in your hand or deterrents"),
        (attacked, "1: intercept anti-p", "cannot stop the Atlas"),
        (retaliating, "1: target 0", "your final retaliation"),
        (retaliating, "1: launch b-70 warhead-20 at 1", "your own people"),
        (retaliating, "1: launch warhead-20 b-70 at 0", "and then a warhead"),
        (retaliating, "1: launch b-70 warhead-10 at 0", "no 10 Mt Warhead left"),
        (retaliating, "1: launch atlas warhead-20 at 0", "no Atlas left"),
        (retaliating, "1: launch polaris warhead-20 at 0", "carries only 10 Mt"),
        (retaliating, "1: launch b-70 warhead-50 at 0", "room for only 40 Mt"),
        (replacing, "0: place anti-p", "Peace has returned"),
        (replacing, "0: replace 1 anti-p", "once already"),
        (replacing, "0: replace 3 anti-p", "no face-down card number 3"),
        (replacing, "0: replace 2 saturn", "no Saturn in your hand"),
    ],
)
def test_a_refusal_says_why(moment, line, reason):
    assert reason in refused(moment(), line)
