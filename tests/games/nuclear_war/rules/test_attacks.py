import pytest

from game.core.events import GameOver
from game.games.nuclear_war.rules.events import Rolled
from game.games.nuclear_war.rules.fallout import CHART, blast
from tests.games.nuclear_war.rules.positions import MISFIRE, armed, populations, seat, strike, table
from tests.stories import moves, of_type, pile, play, zone

KILLED_BY_20_MT = {
    (5, 9): 0, (10, 22): 3, (23, 35): 6, (36, 49): 5, (50, 63): 7,
    (64, 76): 10, (77, 89): 15, (90, 94): 10, (95, 99): 15,
}  # fmt: skip


@pytest.mark.parametrize(("span", "killed"), KILLED_BY_20_MT.items())
def test_each_row_of_the_chart_at_both_its_ends(span, killed):
    for roll in span:
        match = table(armed("atlas", "warhead-20"), seat(), dice=[roll])
        [rolled] = of_type(strike(match, 1), Rolled)
        assert (rolled.blast.roll, rolled.blast.row.low, rolled.blast.row.high) == (roll, *span)
        assert populations(match) == [30, 30 - killed]
        assert zone(match, "discards") == pile("atlas warhead-20")


def test_the_chart_has_one_row_for_every_roll():
    assert [roll for row in CHART for roll in range(row.low, row.high + 1)] == list(range(100))


@pytest.mark.parametrize(
    ("roll", "spelled"),
    [
        (74, "warhead 5M + beta rays 5M = 10M"),
        (10, "warhead 5M − shelter 2M = 3M"),
        (92, "warhead 5M × 2 for a dirty bomb = 10M"),
        (40, "warhead 5M, no fallout = 5M"),
        (7, "a dud: no damage"),
    ],
)
def test_the_sum_is_spelled_out(roll, spelled):
    assert blast("atlas", "warhead-20", roll, chain_reaction=True).sum == spelled


@pytest.mark.parametrize(("megatons", "killed"), [(10, 2), (20, 5), (50, 10), (100, 25)])
def test_a_saturn_carries_every_warhead(megatons, killed):
    match = table(armed("saturn", f"warhead-{megatons}"), seat())
    strike(match, 1)
    assert populations(match) == [30, 30 - killed]


def test_war_begins_with_the_answer_and_only_the_target_is_asked():
    match = table(armed("polaris", "warhead-10"), seat(hand="anti-s"), seat())
    play(match, "0: place anti-p")
    assert not match.position()["war"]
    play(match, "0: target 2")
    assert match.position()["war"]
    assert [moves(match, player) for player in range(3)] == [set(), set(), {"pass"}]


@pytest.mark.parametrize("roll", [0, 4])
def test_a_misfire_hurts_a_missiles_owner_but_only_grounds_a_bomber(roll):
    for carrier, after in (("saturn", [25, 30]), ("b-70", [30, 30])):
        match = table(armed(carrier, "warhead-20"), seat(), dice=[roll])
        strike(match, 1)
        assert populations(match) == after
        assert zone(match, "discards") == pile(f"{carrier} warhead-20")


def test_a_bomber_stays_until_it_has_dropped_fifty_duds_included():
    bomber = seat(face_up="b-70 warhead-20", face_down="warhead-20 warhead-10")
    match = table(bomber, seat(), dice=[7, 40])
    strike(match, 1)
    assert zone(match, "face_up", 0) == pile("b-70 warhead-20*2")
    play(match, "1: place anti-p")
    strike(match, 1)
    assert (zone(match, "face_up", 0), populations(match)) == ([], [30, 28])


@pytest.mark.parametrize(
    ("carrier", "stoppers"),
    [("polaris", "pabs"), ("atlas", "abs"), ("b-70", "bs"), ("saturn", "s")],
)
def test_what_stops_each_carrier(carrier, stoppers):
    defender = seat(hand="anti-p anti-a anti-b", deterrents="anti-s")
    match = table(armed(carrier, "warhead-10"), defender)
    play(match, "0: place anti-p", "0: target 1")
    assert moves(match, 1) == {"pass", *(f"intercept anti-{letter}" for letter in stoppers)}


def test_an_interception_downs_a_bomber_rolls_nothing_and_takes_the_next_turn():
    defender = seat(hand="anti-b", deterrents="anti-b")
    match = table(armed("b-70 warhead-10", "warhead-20"), seat(), defender, seat(), dice=[50])
    play(match, "0: place anti-p", "0: target 2", "2: intercept anti-b")
    assert zone(match, "discards") == pile("b-70 warhead-10 warhead-20 anti-b")
    assert (zone(match, "deterrents", 2), match.position()["dice"]) == (["anti-b"], [50])
    play(match, "2: place anti-p")
    assert match.to_move == 3


def test_an_interceptor_who_owes_a_turn_loses_it_and_play_goes_on_from_there():
    defender = seat(deterrents="anti-s")
    match = table(armed("atlas", "warhead-10"), seat(), defender, seat(), deck="sabotage")
    play(match, "0: target 2", "0: place anti-p", "0: target 2", "2: intercept anti-s")
    assert (match.to_move, zone(match, "deterrents", 2)) == (3, [])


def test_the_super_chain_reaction_leaves_nobody_to_win_or_retaliate():
    match = table(armed("saturn", "warhead-100"), seat(200), seat(hand="atlas"), dice=[95])
    events = strike(match, 1)
    assert (populations(match), events[-1]) == ([0, 0, 0], GameOver((), "chain-reaction"))
    assert not any(zone(match, name, s) for s in range(3) for name in ("hand", "face_down"))


def test_without_the_chain_reaction_that_roll_only_triples():
    attacker = armed("saturn", "warhead-100")
    match = table(attacker, seat(200), dice=[99], options={"chain_reaction": False})
    strike(match, 1)
    assert populations(match) == [30, 125]


def test_a_seat_emptied_by_its_own_missile_retaliates():
    match = table(
        armed("atlas", "warhead-20", 5, hand="polaris warhead-10"), seat(), dice=[MISFIRE]
    )
    strike(match, 1)
    assert moves(match, 0) == {"launch polaris warhead-10 at 1", "pass"}
    assert zone(match, "discards") == pile("atlas warhead-20")
