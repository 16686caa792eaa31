import pytest

import game
from benchmarks.ladder import entrant
from game.games.nuclear_war.ai import suggested_salvo
from game.host.tournament import Tournament, wins
from tests.games.nuclear_war.rules.positions import armed, seat, strike, table
from tests.stories import play

BOTH = pytest.mark.parametrize("level", ["easy", "normal"])


def choices(match, level="normal"):
    view = match.view(match.to_move)
    return {str(game.make_bot(level, seed).choose(view)) for seed in range(12)}


def placing(match, level="normal"):
    """What the bot puts face down, once it has seen to its deterrents."""
    while (move := game.make_bot(level, 1).choose(match.view(0))).verb != "place":
        match.apply(0, move)
    return move.card


def holding(hand, face_down="propaganda-5*2", **more):
    return table(seat(90, face_down, hand=hand), seat(90), filler=0, **more)


@BOTH
def test_a_queued_carrier_gets_a_warhead_that_fits(level):
    match = holding("warhead-50 warhead-20 propaganda-5 anti-s", "propaganda-5 atlas", war=True)
    assert placing(match, level) == "warhead-20"


@BOTH
def test_with_nothing_to_fire_it_keeps_its_anti_missile_and_its_big_warhead(level):
    assert placing(holding("anti-p warhead-100 propaganda-5", war=True), level) == "propaganda-5"


def test_normal_spends_its_propaganda_before_it_starts_a_war():
    assert placing(holding("atlas warhead-20 propaganda-25")) == "propaganda-25"


def test_normal_keeps_a_saturn_for_the_big_warhead():
    match = holding("saturn warhead-100 warhead-10 polaris", "propaganda-5 polaris", war=True)
    assert placing(match) == "warhead-10"
    assert placing(holding("saturn warhead-10 propaganda-5", war=True)) == "propaganda-5"


def test_normal_bluffs_with_a_warhead_that_it_cannot_carry():
    assert choices(holding("warhead-100 propaganda-5")) == {"deter warhead-100"}


@BOTH
def test_an_anti_missile_on_show_sends_the_attack_elsewhere(level):
    match = table(armed("atlas", "warhead-20"), seat(60, deterrents="anti-a"), seat(50))
    play(match, "0: place anti-p")
    assert choices(match, level) == {"target 2"}


@pytest.mark.parametrize("card", ["warhead-20", "propaganda-10"])
def test_normal_leaves_the_weakest_alone_at_first(card):
    match = table(armed("atlas", card, 60), seat(8), seat(60), seat(58))
    play(match, "0: place anti-p")
    assert choices(match) == {"target 2", "target 3"}


def test_normal_finishes_a_rival_only_if_it_can_bear_the_answer():
    for people, target in ((80, 1), (6, 2)):
        doomed = seat(2, hand="atlas*3 warhead-20*3")
        match = table(armed("atlas", "warhead-20", people), doomed, seat(60), round=9)
        play(match, "0: place anti-p")
        assert choices(match) == {f"target {target}"}


@pytest.mark.parametrize(
    ("defender", "answer"),
    [
        (seat(90, hand="anti-s anti-p"), "intercept anti-p"),
        (seat(90, hand="anti-s"), "pass"),
        (seat(9, hand="anti-s"), "intercept anti-s"),
        (seat(90, deterrents="anti-s"), "intercept anti-s"),
    ],
)
def test_normal_saves_its_best_anti_missile_while_it_can_afford_to(defender, answer):
    match = table(armed("polaris", "warhead-10"), defender)
    play(match, "0: place anti-p", "0: target 1")
    assert choices(match) == {answer}


def test_normal_brings_its_propaganda_forward_when_peace_returns():
    match = table(armed("atlas", "warhead-10", hand="propaganda-25"), seat(2), seat())
    strike(match, 1)
    play(match, "1: pass")
    assert choices(match) == {"replace 1 propaganda-25"}


def test_the_suggested_salvo_flies_every_warhead_that_can_fly_and_changes_nothing():
    victim = seat(2, hand="saturn b-70 polaris warhead-50 warhead-20*2 warhead-10*2 warhead-100")
    match = table(armed("atlas", "warhead-10", 200), victim)
    assert suggested_salvo(match.view(0)) == []
    strike(match, 1)
    view = match.view(1)
    salvo = suggested_salvo(view)
    assert view == match.view(1)
    assert sorted(move.card for move in salvo[:-1]) == sorted(
        ["warhead-100", "warhead-20", "warhead-20", "warhead-10", "warhead-10"]
    )
    play(match, *(f"1: {move}" for move in salvo))
    assert match.to_move == 0


@pytest.mark.parametrize("level", ["easy", "normal", "priorities"])
def test_a_sensible_player_beats_random_play(level):
    outcomes = list(Tournament("nuclear-war", [entrant(level), entrant("random")]).outcomes(20))
    assert wins(outcomes, 0) >= 14


def test_a_mixed_table_of_six_plays_to_the_end():
    entrants = [entrant(level) for level in ("easy", "normal", "priorities") * 2]
    assert all(o.winners is not None for o in Tournament("nuclear-war", entrants).outcomes(12))
