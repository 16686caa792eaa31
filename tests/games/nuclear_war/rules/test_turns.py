import pytest

from game.core.events import TurnBegan, TurnLost
from tests.games.nuclear_war.rules.positions import armed, populations, seat, table
from tests.stories import moves, of_type, pile, play, zone


def test_the_draw_counts_hand_deterrents_and_face_down_cards_but_not_the_face_up_one():
    match = table(seat(hand="atlas*3", deterrents="saturn", face_up="b-70"), seat())
    assert zone(match, "hand", 0) == pile("atlas*3 anti-p*4")


def test_an_empty_deck_is_remade_from_the_discards():
    match = table(seat(hand="saturn*5"), seat(), deck="atlas", discards="polaris*5", filler=0)
    assert zone(match, "hand", 0) == pile("saturn*5 atlas polaris*2")
    assert (zone(match, "deck"), zone(match, "discards")) == (pile("polaris*3"), [])


def test_a_secret_is_not_shuffled_back_into_the_drawing_that_found_it():
    match = table(seat(), seat(), deck="baby-boom", discards="atlas", filler=0)
    assert populations(match) == [35, 30]
    assert (zone(match, "hand", 0), zone(match, "discards")) == (["atlas"], ["baby-boom"])


def test_one_deterrent_moves_a_turn_and_may_then_be_placed():
    match = table(seat(hand="saturn atlas", deterrents="b-70"), seat())
    play(match, "0: deter saturn")
    assert all(move.startswith("place") for move in moves(match, 0))
    play(match, "0: place saturn from deterrent", "1: place anti-p", "0: undeter b-70")
    assert zone(match, "deterrents", 0) == []
    assert match.position()["seats"][0]["face_down"] == ["anti-p", "saturn"]


def test_a_seat_with_no_card_to_place_passes_and_its_queue_moves_on():
    match = table(seat(face_down="atlas"), seat(face_down=""), filler=0)
    assert moves(match, 0) == {"pass"}
    play(match, "0: pass", "1: pass", "0: pass")
    assert zone(match, "face_up", 0) == ["atlas"]


def test_a_last_deterrent_must_be_placed_and_turns_up_at_once_on_an_empty_placemat():
    match = table(seat(face_down="", deterrents="atlas"), seat(), filler=0)
    assert moves(match, 0) == {"place atlas from deterrent", "undeter atlas"}
    play(match, "0: place atlas from deterrent")
    assert zone(match, "face_up", 0) == ["atlas"]


@pytest.mark.parametrize(
    ("waiting", "card", "left", "discarded"),
    [
        ("", "warhead-10", "", "warhead-10"),
        ("polaris", "warhead-20", "", "polaris warhead-20"),
        ("atlas", "warhead-50", "", "atlas warhead-50"),
        ("b-70", "warhead-100", "", "b-70 warhead-100"),
        ("b-70 warhead-20*2", "warhead-20", "", "b-70 warhead-20*3"),
        ("b-70 warhead-10", "b-70", "b-70", "b-70 warhead-10"),
        ("saturn", "polaris", "polaris", "saturn"),
        ("saturn", "anti-s", "", "saturn anti-s"),
        ("", "plague", "", "plague"),
    ],
)
def test_a_card_that_the_carrier_cannot_take_sends_it_away(waiting, card, left, discarded):
    match = table(armed(waiting, card), seat())
    play(match, "0: place anti-p")
    assert (zone(match, "face_up", 0), zone(match, "discards")) == (pile(left), pile(discarded))
    assert (match.to_move, match.position()["war"]) == (1, False)


def test_propaganda_sends_the_carrier_away_and_then_asks_even_for_the_only_target():
    match = table(armed("atlas", "propaganda-10"), seat())
    play(match, "0: place anti-p")
    assert (zone(match, "discards"), moves(match, 0)) == (["atlas"], {"target 1"})
    play(match, "0: target 1")
    assert populations(match) == [40, 20]


def test_propaganda_does_nothing_in_war():
    match = table(armed("", "propaganda-25"), seat(), war=True)
    play(match, "0: place anti-p")
    assert (populations(match), match.to_move) == ([30, 30], 1)


@pytest.mark.parametrize(
    ("secret", "target", "after"),
    [
        ("baby-boom", None, [35, 30]),
        ("reactor-leak", None, [20, 30]),
        ("exodus", 1, [28, 32]),
        ("defectors", 1, [32, 28]),
        ("tourists", 1, [32, 28]),
        ("brain-drain", 1, [35, 25]),
        ("earthquake", 1, [30, 20]),
        ("plague", 1, [30, 5]),
    ],
)
def test_each_secret_moves_its_people_and_starts_no_war(secret, target, after):
    match = table(seat(), seat(), deck=secret)
    if target:
        assert zone(match, "discards") == []
        play(match, f"0: target {target}")
    assert (populations(match), zone(match, "discards")) == (after, [secret])
    assert (len(zone(match, "hand", 0)), match.position()["war"]) == (8, False)


@pytest.mark.parametrize("secret", ["tourists", "summit"])
def test_a_peacetime_secret_asks_for_no_target_in_war(secret):
    match = table(seat(), seat(), deck=secret, war=True)
    play(match, "0: place anti-p")
    assert (populations(match), match.to_move) == ([30, 30], 1)


@pytest.mark.parametrize(
    ("secret", "before", "after"), [("brain-drain", (9, 3), [12, 0]), ("exodus", (1, 9), [0, 10])]
)
def test_nobody_parts_with_more_than_they_have(secret, before, after):
    match = table(*map(seat, before), deck=secret)
    play(match, "0: target 1")
    assert populations(match) == after
    assert match.to_move == after.index(0)


def test_owed_turns_add_up_and_leave_the_placemat_alone():
    match = table(seat(), armed("atlas", "warhead-10"), deck="sabotage summit")
    play(match, "0: target 1", "0: target 1")
    events = play(match, "0: place anti-p", "0: place anti-p")
    assert of_type(events, TurnLost) == [TurnLost(1, 1)] * 2
    assert (zone(match, "hand", 1), zone(match, "face_up", 1)) == ([], ["atlas"])
    play(match, "0: place anti-p")
    assert match.to_move == 1


def test_red_tape_costs_the_next_turn_and_not_this_one():
    match = table(seat(), seat(), deck="red-tape")
    events = play(match, "0: place anti-p", "1: place anti-p")
    began = [(event.seat, event.round) for event in of_type(events, TurnBegan)]
    assert began == [(1, 1), (0, 2), (1, 2)]
    assert match.to_move == 1


def test_a_seat_that_is_out_has_no_turn_and_is_no_target():
    match = table(seat(0), armed("", "propaganda-5"), seat())
    play(match, "1: place anti-p")
    assert moves(match, 1) == {"target 2"}
    play(match, "1: target 2", "2: place anti-p")
    assert match.to_move == 1
