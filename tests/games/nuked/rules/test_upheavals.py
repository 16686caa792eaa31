"""The FATE cards that move players and hands."""

import pytest

from game.core.events import TurnLost
from tests.games.nuked.rules.positions import seat, table
from tests.stories import each_seat, moves, of_type, pile, play, zone


@pytest.mark.parametrize(
    ("card", "players"),
    [
        ("swap-seats-left", [2, 1, 0, 3, 4]),
        ("swap-seats-right", [3, 1, 2, 0, 4]),
        ("musical-chairs", [3, 1, 0, 2, 4]),
    ],
)
def test_players_change_seats_past_bunkers_and_the_cards_stay(card, players):
    sheltered = seat("", "bunker")
    seats = seat("aa", "settler-20"), sheltered, seat("emp", bombers=[0]), seat("nuke"), sheltered
    match = table(*seats, fate=card)
    before = [each_seat(match, key) for key in ("hand", "settlement", "bombers")]
    play(match, "0: fate")
    assert each_seat(match, "player") == players
    assert [each_seat(match, key) for key in ("hand", "settlement", "bombers")] == before
    assert match.to_move == players[0]


def test_moving_into_the_next_seat_gives_a_second_turn_but_no_second_draw():
    match = table(seat("supply-10"), seat("supply-60"), seat(), fate="swap-seats-left rats")
    play(match, "0: play supply-10", "0: fate")
    assert moves(match, 0) == {"play supply-60"}
    assert moves(match, 1) == {"fate"}


def test_a_turn_owed_follows_the_player_into_the_seat_on_turn():
    match = table(seat(), seat(), seat(), fate="dust-storm swap-seats-left")
    assert of_type(play(match, "1: fate", "0: fate"), TurnLost) == [TurnLost(1, 0)]
    assert match.to_move == 0


def test_the_free_settler_stays_with_the_seat():
    match = table(seat("settler-75", "bunker"), seat(), fate="swap-seats-left")
    play(match, "1: fate", "1: play settler-75")
    assert each_seat(match, "score") == [75, 0]


def test_a_bomb_and_a_theft_already_made_stay_with_the_seat():
    seats = seat("", "supply-10*4 robot-mother"), seat("", "robot-10*3", bombers=[0])
    match = table(*seats, fate="swap-seats-left")
    play(match, "0: bomb 1 robot-10 pay supply-10", "0: steal 1 robot-10 pay supply-10", "1: fate")
    assert moves(match, 1) == {"pass"}


def test_the_win_goes_to_the_player_who_now_sits_there():
    seats = seat("settler-60", "settler-75*2 supply-60"), seat()
    match = table(*seats, fate="swap-seats-left")
    play(match, "1: fate", "1: play settler-60 pay supply-60")
    assert match.winners == (1,)


def test_the_drawer_chooses_an_open_seat_to_trade_hands_with_and_the_turn_goes_on():
    seats = seat("supply-10"), seat("nuke truce", "settler-20"), seat("", "bunker"), seat()
    match = table(*seats, fate="swap-hands rats")
    play(match, "1: fate")
    assert (match.to_move, moves(match, 1), moves(match, 0)) == (1, {"choose 0", "choose 3"}, set())
    play(match, "1: choose 0")
    assert each_seat(match, "hand")[:2] == [["nuke", "truce"], ["supply-10"]]
    assert (zone(match, "settlement", 1), match.to_move) == (["settler-20"], 0)


def test_a_trade_is_asked_for_even_with_one_seat_to_choose():
    match = table(seat(), seat(), fate="swap-hands")
    play(match, "1: fate")
    assert moves(match, 1) == {"choose 0"}


def test_a_fresh_start_is_five_new_cards():
    match = table(seat(), seat("nuke truce"), fate="fresh-start")
    play(match, "1: fate")
    assert zone(match, "hand", 1) == pile("supply-10*5")
    assert (zone(match, "discards"), match.to_move) == (pile("nuke truce"), 0)
