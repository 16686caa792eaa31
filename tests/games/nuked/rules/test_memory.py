"""What players know of each other's hands."""

from random import Random

import pytest

import game
from game.core.events import Moved, Shown
from tests.games.nuked.rules.positions import seat, table
from tests.stories import of_type, pile, play, zone


def known(match, player, number):
    hand = match.view(player).to_dict()["seats"][number]["hand"]
    return sorted(card for card in hand if card != "?")


def watched(**more):
    """Player 0 has just looked at seat 1's hand."""
    match = table(seat("radar"), seat("nuke truce supply-20"), seat("aa"), **more)
    return match, play(match, "0: play radar on 1")


def test_radar_shows_a_hand_to_its_player_alone():
    match, events = watched()
    (shown,) = of_type(events, Shown)
    assert list(shown.seen_by(0).cards) == known(match, 0, 1) == pile("nuke truce supply-20")
    for other in (2, None):
        assert (shown.seen_by(other).cards, known(match, other, 1)) == (("?",) * 3, [])
    assert match.to_move == 1


def test_cards_played_are_forgotten_and_cards_drawn_are_unknown():
    match, _ = watched()
    play(match, "1: play supply-20")
    assert match.view(0).to_dict()["seats"][1]["hand"] == ["nuke", "truce", "?", "?", "?"]


def test_memory_does_not_tell_which_copy_was_played():
    match = table(seat("radar"), seat("supply-20 supply-40"), deck="aa*5 supply-20 aa*20")
    play(match, "0: play radar on 1", "1: play supply-40", "0: discard aa aa aa")
    play(match, "1: play supply-20")
    assert "supply-20" in zone(match, "hand", 1)
    assert known(match, 0, 1) == []


def test_memory_survives_a_save_and_binds_every_sample():
    match, _ = watched()
    play(match, "1: play supply-20")
    view = game.loads(game.dumps(match)).view(0)
    for seed in range(10):
        assert {"nuke", "truce"} <= set(zone(view.sample(Random(seed)), "hand", 1))


def test_a_fresh_start_makes_radar_worthless():
    match, _ = watched(fate="fresh-start")
    play(match, "1: fate")
    assert known(match, 0, 1) == []


def test_traders_remember_the_hand_they_gave_and_an_onlooker_follows_the_one_they_saw():
    match, _ = watched(fate="swap-hands")
    events = play(match, "1: fate", "1: choose 2")
    assert known(match, 1, 2) == known(match, 0, 2) == pile("nuke truce supply-20")
    assert (known(match, 2, 1), known(match, 0, 1)) == (["aa"], [])
    trades = [event for event in of_type(events, Moved) if event.why == "trade"]
    assert [event.seen_by(0).cards for event in trades] == [("?",) * 3, ("?",)]


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("swap-seats-left", [["nuke", "truce", ""], ["nuke", "truce", ""], ["", "", "aa"]]),
        ("musical-chairs", [["nuke", "truce", ""], ["", "truce", "aa"], ["nuke", "", "aa"]]),
    ],
)
def test_players_remember_the_hand_they_left_behind(card, expected):
    match = table(seat("nuke"), seat("truce"), seat("aa"), fate=card)
    play(match, "0: fate")
    assert [["".join(known(match, p, s)) for s in range(3)] for p in range(3)] == expected
    assert [known(match, None, number) for number in range(3)] == [[], [], []]


def test_what_radar_showed_goes_with_the_player_not_the_seat():
    match, _ = watched(fate="swap-seats-left")
    play(match, "2: fate")
    assert (known(match, 0, 1), known(match, 2, 1)) == (pile("nuke truce supply-20"), [])


def test_a_partner_shares_neither_a_hand_nor_a_radar():
    match = table(seat("radar"), seat("nuke"), seat("truce"), seat(), teams=True)
    play(match, "0: play radar on 1")
    assert (known(match, 0, 1), known(match, 2, 1), known(match, 0, 2)) == (["nuke"], [], [])
