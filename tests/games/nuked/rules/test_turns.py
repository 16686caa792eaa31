"""Building, discarding, drawing and winning."""

import pytest

from game.core.events import GameOver, Moved, Reshuffled
from tests.games.nuked.rules.positions import seat, table
from tests.stories import cards, each_seat, moves, of_type, pile, play, refused, zone


def test_a_turn_is_one_play_and_a_refill_to_five():
    match = table(seat("supply-40 nuke"), seat(), deck="swarm truce bunker aa emp")
    play(match, "0: play supply-40")
    assert zone(match, "settlement", 0) == ["supply-40"]
    assert zone(match, "hand", 0) == pile("nuke swarm truce bunker aa")
    assert (match.to_move, zone(match, "deck")) == (1, ["emp"])


def test_a_round_begins_when_play_comes_back_to_the_first_seat():
    match = table(seat(), seat(), seat(), turn=1)
    play(match, "1: pass")
    assert (match.to_move, match.position()["round"]) == (2, 1)
    play(match, "2: pass")
    assert (match.to_move, match.position()["round"]) == (0, 2)


def test_a_settler_is_paid_for_in_any_order_and_no_change_is_given():
    match = table(seat("settler-50", "supply-40 supply-20 supply-10"), seat())
    play(match, "0: play settler-50 pay supply-20 supply-40")
    assert zone(match, "settlement", 0) == pile("settler-50 supply-10")
    assert zone(match, "discards") == pile("supply-40 supply-20")
    assert each_seat(match, "score") == [50, 0]


def test_every_payment_without_a_needless_card_is_offered():
    match = table(seat("settler-50", "supply-60 supply-40 supply-20*2 supply-10"), seat())
    assert moves(match, 0) == {
        "play settler-50 pay supply-60",
        "play settler-50 pay supply-40 supply-20",
        "play settler-50 pay supply-40 supply-10",
        "play settler-50 pay supply-20 supply-20 supply-10",
    }


def test_with_nothing_to_play_three_cards_are_exchanged():
    match = table(seat("settler-75 settler-60 truce nuke swarm"), seat())
    assert len(moves(match, 0)) == 10
    play(match, "0: discard swarm settler-75 settler-60")
    assert zone(match, "hand", 0) == pile("truce nuke supply-10*3")
    assert match.to_move == 1


@pytest.mark.parametrize(("hand", "move"), [("truce*2", "discard truce truce"), ("", "pass")])
def test_a_short_hand_is_discarded_whole_and_an_empty_one_passes(hand, move):
    match = table(seat(hand), seat())
    assert moves(match, 0) == {move}
    play(match, f"0: {move}")
    assert zone(match, "hand", 0) == pile("supply-10*5")


@pytest.mark.parametrize("card", ["supply-10", "settler-20", "nuke", "swarm", "bunker"])
def test_any_playable_card_of_the_base_game_forbids_a_discard(card):
    match = table(seat(f"truce*3 {card}", "supply-20"), seat("", "supply-10"))
    assert "nothing to play" in refused(match, "0: discard truce truce truce")


def test_an_empty_deck_is_replaced_by_the_discards_with_the_card_just_played():
    match = table(seat("swarm truce*3"), seat("", "supply-40"), deck="nuke")
    events = play(match, "0: play swarm on 1")
    assert [event.count for event in of_type(events, Reshuffled)] == [2]
    assert sorted(zone(match, "hand", 0) + zone(match, "deck")) == pile(
        "truce*3 nuke swarm supply-40"
    )
    assert "nuke" in zone(match, "hand", 0)


def test_taking_the_last_card_does_not_reshuffle_yet():
    match = table(seat("supply-10 truce*4"), seat(), deck="nuke", discards="swarm")
    play(match, "0: play supply-10")
    assert (zone(match, "deck"), zone(match, "discards")) == ([], ["swarm"])


def test_with_no_cards_left_anywhere_the_hand_stays_short():
    match = table(seat("supply-10 truce"), seat(), deck="")
    play(match, "0: play supply-10")
    assert (zone(match, "hand", 0), match.to_move) == (["truce"], 1)


def test_only_the_drawer_sees_a_drawn_card():
    match = table(seat("supply-10 truce*4"), seat(), deck="nuke")
    draw = of_type(play(match, "0: play supply-10"), Moved)[-1]
    assert [list(draw.seen_by(who).cards) for who in (0, 1, None)] == [cards("nuke"), ["?"], ["?"]]


@pytest.mark.parametrize(("settler", "winners"), [("settler-50", (0,)), ("settler-40", None)])
def test_two_hundred_points_win_and_supplies_do_not_count(settler, winners):
    match = table(seat(settler, "settler-75*2 supply-60*2"), seat())
    play(match, f"0: play {settler} pay supply-60")
    assert match.winners == winners


def test_nobody_moves_once_the_game_is_over():
    match = table(seat("settler-60", "settler-75*2 supply-60"), seat("supply-10"), fate="rats")
    events = play(match, "0: play settler-60 pay supply-60")
    assert events[-1] == GameOver((0,), "goal")
    assert match.to_move is None
    assert refused(match, "1: fate") == "The game is over."


@pytest.mark.parametrize(("other", "winners"), [("settler-60", (0, 1)), ("settler-75", (1,))])
def test_of_several_at_the_goal_the_highest_wins_and_equals_share(other, winners):
    match = table(seat("settler-60", "supply-60"), seat("", other), seat(), goal=50)
    play(match, "0: play settler-60 pay supply-60")
    assert match.winners == winners
