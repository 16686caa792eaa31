"""When FATE may be drawn, and the cards that give and take."""

import pytest

from game.core.events import TurnLost
from game.games.nuked.rules.events import FateDrawn, Fizzled
from tests.games.nuked.rules.positions import seat, table
from tests.stories import cards, each_seat, moves, of_type, pile, play, refused, zone

TOWN = "supply-10 supply-40 robot-10 settler-30 robot-50 militia-40 robot-militia-30 robot-mother"


def test_anyone_draws_once_a_round_without_using_a_turn():
    match = table(seat(), seat(), fate="salvage*4")
    play(match, "1: fate", "0: fate", "0: pass")
    assert moves(match, 0) == set()
    assert moves(match, 1) == {"pass"}
    play(match, "1: pass")
    assert moves(match, 1) == {"fate"}


def test_fate_waits_for_an_answer():
    match = table(seat("nuke"), seat("", "supply-10"), seat(), fate="salvage")
    play(match, "0: play nuke on 1")
    assert not any("fate" in moves(match, player) for player in range(3))
    play(match, "1: pass", "1: fate")
    assert zone(match, "settlement", 1) == ["supply-10"]


def test_used_cards_are_public_and_come_back_when_the_deck_is_empty():
    match = table(seat(), seat(), fate="airdrop")
    play(match, "0: fate")
    assert match.view(None).to_dict()["fate_discards"] == ["airdrop"]
    assert of_type(play(match, "1: fate"), FateDrawn) == [FateDrawn(1, 1, "airdrop")]


@pytest.mark.parametrize(
    ("card", "found"),
    [
        ("airdrop", "supply-20"),
        ("stragglers", "robot-30"),
        ("storm-cellar", "bunker"),
        ("volunteers", "robot-militia-30"),
    ],
)
def test_a_search_takes_the_first_fitting_card_and_leaves_the_rest_in_order(card, found):
    deck = "nuke settler-40 militia-60 robot-militia-30 supply-20 robot-30 bunker supply-60 "
    deck += "settler-20 militia-40"
    match = table(seat(), seat(), deck=deck, fate=card)
    play(match, "1: fate")
    assert zone(match, "settlement", 1) == [found]
    assert match.position()["deck"] == [other for other in cards(deck) if other != found]


@pytest.mark.parametrize("card", ["airdrop", "stragglers", "storm-cellar", "volunteers"])
def test_a_search_never_reshuffles(card):
    discards = "supply-10 settler-20 bunker militia-40"
    match = table(seat(), seat(), deck="", discards=discards, fate=card)
    assert of_type(play(match, "0: fate"), Fizzled)
    assert (zone(match, "discards"), match.to_move) == (pile(discards), 0)


def test_a_storm_cellar_on_your_own_turn_makes_the_next_turn_free_not_this_one():
    match = table(seat("settler-75 supply-10"), seat(), deck="bunker", fate="storm-cellar")
    play(match, "0: fate")
    assert moves(match, 0) == {"play supply-10"}
    play(match, "0: play supply-10", "1: pass", "0: play settler-75")
    assert each_seat(match, "score") == [75, 0]


def test_salvage_takes_the_dearest_discarded_supply():
    match = table(seat(), seat(), discards="supply-10 supply-40 settler-75", fate="salvage")
    play(match, "0: fate")
    assert zone(match, "settlement", 0) == ["supply-40"]


@pytest.mark.parametrize(
    ("towns", "scores"),
    [
        (["settler-40", "settler-75 settler-20"], [20, 40, 75]),
        (["settler-40", "settler-75 bunker"], [40, 0, 75]),
        (["settler-40", "militia-60"], [40, 0, 60]),
        (["settler-40", "settler-20 militia-40"], [20, 40, 40]),
        (["settler-40", "settler-20*2"], [40, 0, 40]),
    ],
)
def test_the_defector_leaves_the_best_open_rival_that_has_a_settler(towns, scores):
    match = table(seat(), *(seat("", town) for town in towns), fate="defector")
    play(match, "0: fate")
    assert each_seat(match, "score") == scores


def test_equal_seats_are_counted_clockwise_from_the_drawer():
    match = table(seat("", "settler-40"), seat(), seat("", "settler-40"), fate="defector")
    play(match, "1: fate")
    assert each_seat(match, "score") == [40, 40, 0]


def test_raiders_rob_the_nearest_open_seat_on_the_right():
    rivals = seat("", "supply-60"), seat("", "supply-10 supply-20"), seat("", "bunker supply-40")
    match = table(seat(), *rivals, fate="raiders")
    play(match, "0: fate")
    assert each_seat(match, "settlement")[:3] == [["supply-20"], ["supply-60"], ["supply-10"]]


def test_raiders_do_not_look_past_a_neighbour_with_no_supplies():
    match = table(seat(), seat("", "supply-60"), seat(), fate="raiders")
    assert of_type(play(match, "0: fate"), Fizzled)


@pytest.mark.parametrize(
    ("card", "lost"),
    [
        ("rats", "supply-40"),
        ("fever", "robot-50"),
        ("short-circuit", "robot-10 robot-50"),
        ("desertion", "militia-40"),
        ("meltdown", TOWN),
    ],
)
def test_bad_luck_discards_from_the_settlement(card, lost):
    match = table(seat("truce supply-60", TOWN, bombers=[1]), seat(), fate=card)
    play(match, "0: fate")
    assert zone(match, "discards") == pile(lost)
    assert zone(match, "hand", 0) == pile("truce supply-60")
    assert (zone(match, "bombers", 0), match.to_move) == ([1], 0)


def test_a_homesick_settler_goes_to_the_nearest_open_seat_on_the_left():
    match = table(seat("", TOWN), seat("", "bunker"), seat(), seat(), fate="homesick")
    play(match, "0: fate")
    assert each_seat(match, "settlement")[1:] == [["bunker"], ["robot-10"], []]


@pytest.mark.parametrize("card", ["fever", "homesick"])
def test_a_person_goes_before_a_robot_of_the_same_worth(card):
    match = table(seat("", "robot-30 settler-30"), seat(), fate=card)
    play(match, "0: fate")
    assert zone(match, "settlement", 0) == ["robot-30"]


@pytest.mark.parametrize(
    ("card", "town"),
    [
        ("rats", "settler-20"),
        ("fever", "militia-40"),
        ("homesick", "militia-40"),
        ("short-circuit", "settler-20 robot-militia-30 robot-mother"),
        ("desertion", "settler-20"),
        ("meltdown", ""),
        ("dust-storm", TOWN),
    ],
)
def test_bad_luck_with_nothing_to_take_costs_the_turn_that_has_begun(card, town):
    match = table(seat("supply-60 settler-75", town), seat(), fate=card)
    assert of_type(play(match, "0: fate"), TurnLost) == [TurnLost(0, 0)]
    assert (zone(match, "settlement", 0), match.to_move) == (pile(town), 1)


@pytest.mark.parametrize(
    "card",
    [
        *("defector", "raiders", "homesick", "swap-hands"),
        *("swap-seats-left", "swap-seats-right", "musical-chairs"),
    ],
)
def test_a_card_with_nobody_to_act_on_does_nothing(card):
    match = table(seat("aa", "settler-20"), seat("emp", "bunker supply-10 settler-30"), fate=card)
    before = match.position()["seats"]
    assert of_type(play(match, "0: fate"), Fizzled)
    assert (match.position()["seats"], match.to_move) == (before, 0)


def test_turns_owed_add_up():
    match = table(seat(), seat(), seat(), fate="dust-storm*2", turn=2, deck="")
    play(match, "1: fate", "2: pass", "1: fate")
    for _ in range(2):
        assert of_type(play(match, "0: pass", "2: pass"), TurnLost) == [TurnLost(1, 1)]
    play(match, "0: pass")
    assert match.to_move == 1


def test_a_round_begins_even_when_its_first_turn_is_lost():
    match = table(seat(), seat(), fate="dust-storm*2", turn=1)
    play(match, "0: fate")
    assert "already" in refused(match, "0: fate")
    play(match, "1: pass")
    assert (match.to_move, match.position()["round"], moves(match, 0)) == (1, 2, {"fate"})


@pytest.mark.parametrize(("card", "drawer"), [("stragglers", 1), ("homesick", 0)])
def test_fate_can_win_the_game_out_of_turn(card, drawer):
    seats = seat("", "settler-20"), seat("", "settler-60*3")
    match = table(*seats, deck="settler-20", fate=card)
    play(match, f"{drawer}: fate")
    assert match.winners == (1,)
