from game.core.events import GameOver
from game.games.nuclear_war.rules.events import Launched, PeaceReturned, Skipped
from tests.games.nuclear_war.rules.positions import MISFIRE, armed, populations, seat, strike, table
from tests.stories import moves, of_type, pile, play, zone


def fallen(victim, *others, attacker=None, dice=(40,) * 9):
    """Seat 0 has just emptied seat 1."""
    match = table(attacker or armed("polaris", "warhead-10"), victim, *others, dice=[40, *dice])
    strike(match, 1)
    return match


def test_propaganda_leaves_no_retaliation_and_nothing_to_replace():
    match = table(armed("", "propaganda-10"), seat(4, hand="atlas warhead-10"), seat())
    play(match, "0: place anti-p", "0: target 1")
    assert (populations(match), match.position()["turn"]) == ([34, 0, 30], 2)
    assert zone(match, "discards") == pile("propaganda-10 atlas warhead-10 anti-p*2")


def test_a_seat_with_nothing_to_launch_is_still_asked_before_anyone_wins():
    match = fallen(seat(2))
    assert (match.winners, moves(match, 1)) == (None, {"pass"})
    assert play(match, "1: pass")[-1] == GameOver((0,), "last-standing")


def test_weapons_come_from_every_zone_and_are_all_announced_before_any_flies():
    victim = seat(
        2, "atlas warhead-10", hand="warhead-20", deterrents="warhead-50", face_up="saturn"
    )
    match = fallen(victim)
    events = play(match, "1: launch saturn warhead-50 at 0", "1: launch atlas warhead-20 at 0")
    assert not of_type(events, Launched)
    assert moves(match, 1) == {"pass"}
    play(match, "1: pass", "0: pass")
    assert populations(match) == [20, 0]
    play(match, "0: pass")
    assert (populations(match), match.winners) == ([15, 0], (0,))
    assert zone(match, "discards") == pile(
        "polaris warhead-10*2 saturn warhead-50 atlas warhead-20"
    )


def test_a_launch_loads_the_fullest_bomber_with_room():
    victim = seat(2, hand="b-70 warhead-50 warhead-20*2 warhead-10", face_up="b-70 warhead-20")
    match = fallen(victim)
    play(match, "1: launch b-70 warhead-20 at 0", "1: launch b-70 warhead-10 at 0")
    assert "launch b-70 warhead-50 at 0" in moves(match, 1)
    play(match, "1: launch b-70 warhead-20 at 0")
    assert moves(match, 1) == {"pass"}


def test_an_intercepted_bomber_takes_its_other_warheads_down_but_no_other_bombers():
    attacker = armed("polaris", "warhead-10", hand="anti-b")
    match = fallen(seat(2, hand="b-70*2 warhead-20*3 warhead-10"), attacker=attacker)
    play(match, *(f"1: launch b-70 warhead-{size} at 0" for size in (20, 20, 20, 10)), "1: pass")
    events = play(match, "0: intercept anti-b", "0: pass")
    assert [skipped.why for skipped in of_type(events, Skipped)] == ["bomber-lost"] * 2
    assert (populations(match), match.winners) == ([25, 0], (0,))


def test_a_bomber_out_of_fuel_drops_no_more_and_a_misfire_cannot_hurt_the_fallen():
    match = fallen(seat(2, hand="b-70 atlas warhead-10*3"), dice=[MISFIRE, MISFIRE, 77])
    play(match, *(f"1: launch {carrier} warhead-10 at 0" for carrier in ("b-70", "atlas", "b-70")))
    play(match, "1: pass", "0: pass", "0: pass")
    assert (populations(match), match.winners, match.position()["dice"]) == ([30, 0], (0,), [77])


def test_the_fallen_retaliate_in_the_order_they_fell_and_cannot_be_attacked_again():
    match = fallen(
        seat(2, hand="polaris*3 warhead-10*3"), seat(2), seat(2, hand="atlas warhead-20"), seat(2)
    )
    play(match, *(f"1: launch polaris warhead-10 at {target}" for target in (3, 3, 2)), "1: pass")
    events = play(match, "3: pass", "2: pass")
    assert [skipped.why for skipped in of_type(events, Skipped)] == ["target-gone"]
    assert moves(match, 3) == {"pass", *(f"launch atlas warhead-20 at {s}" for s in (0, 4))}
    play(match, "3: launch atlas warhead-20 at 4", "3: pass", "4: pass", "2: pass")
    assert match.winners is None
    play(match, "4: pass")
    assert match.winners == (0,)


def test_the_last_to_fall_has_nobody_to_answer_and_nobody_wins():
    match = fallen(seat(2, hand="saturn warhead-50"), attacker=armed("atlas", "warhead-10", 10))
    events = play(match, "1: launch saturn warhead-50 at 0", "1: pass", "0: pass")
    assert (events[-1], zone(match, "hand", 0)) == (GameOver((), "annihilation"), [])


def test_a_chain_reaction_in_a_salvo_ends_everything():
    match = fallen(seat(2, hand="saturn atlas warhead-100 warhead-10"), seat(), dice=[99])
    play(match, "1: launch saturn warhead-100 at 0", "1: launch atlas warhead-10 at 2", "1: pass")
    play(match, "0: pass")
    assert (populations(match), match.winners, zone(match, "salvo", 1)) == ([0, 0, 0], (), [])


def test_the_last_interceptor_goes_next_even_after_their_own_turn():
    match = fallen(seat(2, hand="polaris*2 warhead-10*2"), seat(), seat(hand="anti-p"))
    play(match, "1: launch polaris warhead-10 at 3", "1: launch polaris warhead-10 at 0", "1: pass")
    play(match, "3: intercept anti-p", "0: intercept anti-p", "0: pass", "2: pass", "3: pass")
    assert match.position()["turn"] == 0


def test_the_turn_passes_as_usual_if_the_interceptor_has_died():
    match = fallen(seat(2, hand="polaris*2 warhead-10*2"), seat(), seat(2, hand="anti-p"), seat())
    play(match, *["1: launch polaris warhead-10 at 3"] * 2, "1: pass", "3: intercept anti-p")
    play(match, "3: pass", "3: pass", "0: pass", "2: pass", "4: pass")
    assert match.position()["turn"] == 2


def test_at_peace_each_survivor_with_a_queue_may_replace_from_the_seat_on_turn():
    attacker = seat(30, "warhead-10 atlas", face_up="polaris", hand="saturn b-70")
    match = table(seat(), seat(2), attacker, seat(face_down=""), turn=2)
    play(match, "2: place b-70", "2: target 1", "1: pass", "1: pass")
    play(match, "2: replace 2 saturn", "2: replace 1 b-70")
    assert match.position()["seats"][2]["face_down"] == ["b-70", "saturn"]
    assert (moves(match, 2), "atlas" in zone(match, "hand", 2)) == ({"pass"}, True)
    play(match, "2: pass", "0: pass")
    assert (match.position()["turn"], match.position()["war"]) == (3, False)


def test_a_secrets_victim_brings_war_and_peace_only_by_launching():
    for launches in ([], ["1: launch atlas warhead-20 at 2"]):
        match = table(seat(), seat(9, hand="atlas warhead-20"), seat(), deck="earthquake")
        play(match, "0: target 1", *launches)
        assert match.position()["war"] == bool(launches)
        events = play(match, "1: pass", *["2: pass", "0: pass", "2: pass"] * len(launches))
        assert len(of_type(events, PeaceReturned)) == len(launches)
        assert (len(zone(match, "hand", 0)), match.to_move) == (8, 0)


def test_a_drawing_goes_on_in_the_peace_that_its_own_secret_brought():
    match = table(seat(), seat(9), seat(), deck="plague tourists", war=True)
    play(match, "0: target 1", "1: pass", "0: pass", "2: pass", "0: target 2")
    assert populations(match) == [32, 0, 28]


def test_a_seat_that_falls_while_drawing_draws_no_more_and_its_turn_ends():
    match = table(seat(10), seat(), seat(), deck="atlas reactor-leak saturn")
    play(match, "0: pass")
    assert zone(match, "discards") == pile("atlas reactor-leak anti-p*2")
    assert (match.to_move, "saturn" in zone(match, "hand", 1)) == (1, True)
