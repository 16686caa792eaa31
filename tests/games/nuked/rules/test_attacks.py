"""SWARM, NUKE, TRUCE and BUNKER."""

import pytest

from game.games.nuked.rules.events import Nuked
from tests.games.nuked.rules.positions import seat, table
from tests.stories import moves, of_type, pile, play, refused, zone


def test_a_swarm_eats_only_supplies_and_asks_for_no_truce():
    match = table(seat("swarm"), seat(), seat("truce", "supply-60 supply-10 settler-20"))
    play(match, "0: play swarm on 2")
    assert zone(match, "settlement", 2) == ["settler-20"]
    assert zone(match, "discards") == pile("swarm supply-60 supply-10")
    assert match.to_move == 1


def test_attacks_need_something_to_destroy():
    rivals = seat(), seat("", "settler-20"), seat("", "supply-10"), seat("", "bunker supply-10")
    match = table(seat("swarm nuke", "supply-10"), *rivals)
    assert moves(match, 0) == {"play nuke on 2", "play nuke on 3", "play swarm on 3"}


def test_a_nuke_takes_the_settlement_and_leaves_the_hand():
    town = "supply-60 settler-20 militia-40 robot-mother"
    match = table(seat("nuke"), seat(), seat("swarm", town))
    events = play(match, "0: play nuke on 2", "2: pass")
    assert of_type(events, Nuked) == [Nuked(2, 2, 60)]
    assert (zone(match, "settlement", 2), zone(match, "hand", 2)) == ([], ["swarm"])
    assert zone(match, "discards") == pile(f"nuke {town}")
    assert match.to_move == 1


def test_the_target_is_asked_alike_with_or_without_a_truce():
    games = [table(seat("nuke"), seat(card, "settler-20")) for card in ("truce", "swarm")]
    armed, unarmed = (play(match, "0: play nuke on 1") for match in games)
    assert armed == unarmed
    assert games[0].view(0).to_dict() == games[1].view(0).to_dict()
    assert [moves(match, 1) for match in games] == [{"play truce", "pass"}, {"pass"}]


def test_after_a_truce_the_attacker_draws_first_and_play_goes_on_from_their_left():
    match = table(seat("nuke aa*4"), seat(), seat("truce aa*4", "settler-20"), deck="swarm bunker")
    play(match, "0: play nuke on 2", "2: play truce")
    assert zone(match, "settlement", 2) == ["settler-20"]
    assert zone(match, "hand", 0) == pile("swarm aa*4")
    assert zone(match, "hand", 2) == pile("bunker aa*4")
    assert (zone(match, "discards"), match.to_move) == (pile("nuke truce"), 1)


def test_a_truce_may_be_held_back():
    match = table(seat("nuke"), seat("truce", "supply-10"))
    play(match, "0: play nuke on 1", "1: pass")
    assert (zone(match, "settlement", 1), zone(match, "hand", 1)) == ([], ["truce"])


def test_a_bunker_shelters_until_its_next_turn_and_then_one_settler_is_free():
    match = table(seat("bunker settler-75 settler-60", "supply-60*2"), seat("nuke supply-10"))
    play(match, "0: play bunker")
    assert "BUNKER" in refused(match, "1: play nuke on 0")
    play(match, "1: play supply-10")
    assert zone(match, "discards") == ["bunker"]
    assert moves(match, 0) == {"play settler-75", "play settler-60", "play supply-10"}
    play(match, "0: play settler-75", "1: play supply-10")
    assert zone(match, "settlement", 0) == pile("settler-75 supply-60*2")
    assert moves(match, 0) == {"play settler-60 pay supply-60", "play supply-10"}


@pytest.mark.parametrize("first", ["play supply-20", "fate"])
def test_another_play_or_a_lost_turn_forfeits_the_free_settler(first):
    match = table(seat("settler-75 supply-20", "bunker"), seat(), fate="dust-storm")
    play(match, f"0: {first}", "1: pass")
    assert "costs 75" in refused(match, "0: play settler-75")


def test_one_bunker_may_follow_another():
    match = table(seat("bunker", "bunker"), seat())
    play(match, "0: play bunker")
    assert zone(match, "settlement", 0) == zone(match, "discards") == ["bunker"]


def test_a_bunker_is_discarded_even_when_its_turn_is_lost():
    seats = seat(), seat("settler-75"), seat()
    match = table(*seats, fate="dust-storm storm-cellar", deck="aa*5 bunker", turn=2)
    play(match, "1: fate", "2: pass", "1: fate")
    assert zone(match, "settlement", 1) == ["bunker"]
    play(match, "0: pass")
    assert (zone(match, "settlement", 1), match.to_move) == ([], 2)
