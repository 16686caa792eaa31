import pytest

from game.games.nsnations.rules.events import Passed
from tests.games.nsnations.rules.positions import field, influence, moves, nsnations, seat
from tests.stories import of_type, pile, play, refused, zone


def test_an_empty_deck_gives_nothing_and_is_never_reshuffled():
    own = seat("vault-state", deck="", safe_zone="trade-mission", discards="kraven")
    match = nsnations(own, "kraven", round=11)
    play(match, "0: use 1", "0: play trade-mission", "0: end", "1: end")
    assert zone(match, "safe_zone", 0) == zone(match, "deck", 0) == []


def test_a_nation_takes_the_lowest_free_slot_and_may_attack_at_once():
    match = nsnations(seat("ponzia - ponzia", safe_zone="kraven kraven:2"), "red-tide")
    play(match, "0: deploy kraven:2", "0: deploy kraven", "0: attack 2 1")
    assert (field(match, 0), field(match, 1)) == ("ponzia kraven:2 ponzia kraven", "red-tide:2")


def test_a_recalled_nation_keeps_its_damage_and_what_it_has_used():
    match = nsnations("vault-state:3 kraven", "kraven")
    play(match, "0: use 1", "0: recall 1")
    assert "rest of this turn" in refused(match, "0: deploy vault-state:3")
    play(match, "0: end", "1: end", "0: deploy vault-state:3")
    assert "already used" in refused(match, "0: use 1")


def test_a_twin_of_the_recalled_nation_may_still_come_out():
    match = nsnations(seat("kraven ponzia", safe_zone="kraven"), "kraven")
    play(match, "0: recall 1", "0: deploy kraven")
    assert "deploy kraven" not in moves(match)


def test_of_copies_written_alike_an_unused_one_is_deployed_first():
    match = nsnations("vault-state vault-state kraven", "kraven")
    play(match, "0: use 1", "0: recall 1", "0: recall 2", "0: end", "1: end")
    play(match, "0: deploy vault-state", "0: deploy vault-state")
    assert [move for move in moves(match) if move.startswith("use")] == ["use 1"]


def test_a_once_per_turn_ability_is_renewed_in_the_safe_zone_too():
    match = nsnations("piggy-republic kraven", "kraven")
    play(match, "0: use 1", "0: recall 1", "0: end", "1: end")
    play(match, "0: deploy piggy-republic", "0: use 1")
    assert influence(match) == [4, 0]


def test_once_per_game_is_for_each_player_and_each_ability():
    match = nsnations("doomsday-compact*2 vetonia", "doomsday-compact")
    play(match, "0: use 1", "0: use 3")
    assert "once per game" in refused(match, "0: use 2")
    play(match, "0: end", "1: use 1")
    assert field(match, 0) == "doomsday-compact:1 doomsday-compact:1 vetonia:1"


def test_astrolinium_counts_the_friends_there_when_it_is_used():
    own = seat("astrolinium red-tide kraven", safe_zone="vault-state*2", locations="bunker-belt*2")
    match = nsnations(own, "red-tide")
    play(match, "0: use 1", "0: recall 2", "0: deploy vault-state", "0: deploy vault-state")
    play(match, "0: attack 1 1")
    assert field(match, 1) == "red-tide:2"


def test_after_the_first_attack_only_attack_use_and_end_remain_even_if_the_attacker_fell():
    own = seat("port-meridian:7 vault-state kraven", safe_zone="kraven highlands")
    match = nsnations(own, "red-tide")
    play(match, "0: attack 1 1")
    assert moves(match) == ["use 2", "attack 2 1", "attack 3 1", "end"]


def test_ending_the_turn_lets_the_rest_pass():
    events = play(nsnations("kraven - ponzia exilia", "red-tide"), "0: attack 3 1", "0: end")
    assert of_type(events, Passed) == [Passed(0, (1, 4), ("kraven", "exilia"))]


def test_replacing_a_location_with_its_twin_knocks_nobody_out():
    own = seat("kraven:6", safe_zone="highlands", locations="highlands iron-pact")
    match = nsnations(own, "kraven")
    play(match, "0: play highlands replacing highlands")
    assert (field(match, 0), zone(match, "discards", 0)) == ("kraven:6", ["highlands"])


def test_the_ceasefire_refuses_all_harm_for_a_round_and_nothing_else():
    both = seat("doomsday-compact astrolinium", safe_zone="sanctions paper-shredder iron-pact")
    match = nsnations(both, both, round=1, ceasefire=True)
    for player in (0, 1):
        for move in ("attack 1 1", "use 1", "play sanctions on 1", "play paper-shredder"):
            assert "ceasefire" in refused(match, f"{player}: {move}")
        play(match, *(f"{player}: {it}" for it in ("use 2", "play iron-pact", "end")))
    assert {"attack 1 1", "use 1", "play sanctions on 1"} <= set(moves(match))


def test_nobody_takes_revenge_during_a_ceasefire():
    match = nsnations("kraven:6 red-tide grudgeria", "kraven", round=1, ceasefire=True)
    play(match, "0: recall 2")
    assert zone(match, "discards", 0) == pile("kraven")
    assert "end" in moves(match)


CROWD = seat(
    "kraven red-tide falkasia vault-state astrolinium",
    safe_zone="ponzia:2 highlands sanctions uprising arms-deal",
)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("1: end", "not your turn"),
        ("0: pass", "no question"),
        ("0: dance", "is not a move"),
        ("0: deploy kravn", "Did you mean 'kraven'"),
        ("0: deploy ponzia:x", "by its number"),
        ("0: deploy kraven", "not in your safe zone"),
        ("0: deploy highlands", "not a nation"),
        ("0: deploy ponzia", "deploy ponzia:2"),
        ("0: deploy ponzia:2", "All five"),
        ("0: play ponzia", "is a nation"),
        ("0: play highlands on 1", "not played on a nation"),
        ("0: play highlands replacing iron-pact", "free location slot"),
        ("0: play sanctions", "your opponent's nations"),
        ("0: play sanctions on 2", "your opponent's nations"),
        ("0: play sanctions replacing highlands", "replaces nothing"),
        ("0: play arms-deal", "one of your nations"),
        ("0: play trade-mission on 1", "not played on a nation"),
        ("0: play uprising on 1", "only while outnumbered"),
        ("0: use 1", "no ability"),
        ("0: use 2", "passive"),
        ("0: use 3", "You will be asked"),
        ("0: attack 0 1", "no slot 0"),
        ("0: attack 1 6", "no slot 6"),
        ("0: attack 1 2", "opponent has no nation in slot 2"),
        ("0: attack 1 1 with 2", "no attack number 2"),
    ],
)
def test_a_refusal_names_its_cause(line, reason):
    assert reason in refused(nsnations(CROWD, "kraven"), line)


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        (["0: attack 4 1"], "0: attack 4 1", "already attacked"),
        (["0: attack 4 1"], "0: use 4", "ends its turn"),
        (["0: attack 4 1"], "0: recall 1", "too late to recall"),
        (["0: use 5"], "0: use 5", "already used its ability this turn"),
        (["0: recall 1"], "0: recall 1", "no nation in slot 1"),
        (["0: end"], "1: recall 1", "last nation"),
        (["0: end"], "0: use 4", "not your turn"),
        (["0: end"], "1: play iron-pact", "must replace Open Plains or Highlands"),
        (["0: end", "1: use 1", "1: end"], "0: attack 1 1", "stalled"),
        (["0: end", "1: attack 1 1"], "1: end", "must answer first"),
        (["0: end", "1: attack 1 1"], "0: use 4", "use Falkasia in slot 3, or pass"),
    ],
)
def test_a_refusal_later_in_the_turn_names_its_cause(before, line, reason):
    rival = seat("vetonia", safe_zone="iron-pact", locations="open-plains highlands")
    match = nsnations(CROWD, rival)
    play(match, *before)
    assert reason in refused(match, line)
