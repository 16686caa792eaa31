"""Positions from whole games in which `hard` once made a move that no person would."""

import pytest

import game
from game.ai.analysis import model_for
from game.ai.hints import hint_for
from tests.ai.names import NAMES
from tests.games.clans.rules import positions as clans
from tests.games.nsnations.rules import positions as nations
from tests.games.nuclear_war.rules import positions as war
from tests.games.nuked.rules import positions as nuked
from tests.stories import play


def choices(match):
    """What `hard` plays, whatever its seed, and what a hint advises."""
    view = match.view(match.to_move)
    played = [game.make_bot("hard", seed).choose(view) for seed in range(3)]
    return {str(move) for move in (*played, hint_for(view, NAMES).move)}


@pytest.mark.parametrize("rivals", [0, 2])
@pytest.mark.parametrize(
    "defender",
    [war.seat(13, hand="anti-a anti-s"), war.seat(29, deterrents="anti-s", hand="warhead-20")],
)
def test_a_heavy_warhead_is_intercepted(defender, rivals):
    match = war.table(war.armed("atlas", "warhead-20", 49), defender, *[war.seat(50)] * rivals)
    play(match, "0: place anti-p", "0: target 1")
    assert "pass" not in choices(match)


@pytest.mark.parametrize(
    ("queue", "hand", "sensible"),
    [
        ("propaganda-5 atlas", "atlas polaris propaganda-10 warhead-20", {"warhead-20"}),
        ("propaganda-5 saturn", "atlas propaganda-5 saturn warhead-20", {"warhead-20"}),
        ("polaris polaris", "b-70 propaganda-5 warhead-20 warhead-20", {"b-70"}),
    ],
)
def test_weapons_are_used_and_not_sat_on(queue, hand, sensible):
    rivals = (war.seat(people) for people in (44, 65, 58))
    match = war.table(war.seat(66, queue, hand=hand), *rivals, war=True, filler=0, round=6)
    assert choices(match) == {f"place {card}" for card in sensible}


def test_fate_is_left_alone_when_it_holds_only_bad_luck():
    own = nuked.seat("supply-40 nuke settler-60", "settler-50")
    rival = nuked.seat("supply-20 truce", "settler-40")
    assert "fate" not in choices(nuked.table(own, rival, deck="", fate="meltdown"))


def test_the_largest_supply_is_stored():
    own = nuked.seat("supply-60 swarm supply-40 supply-20 supply-10", "supply-20 supply-10")
    rivals = nuked.seat("", "settler-75 settler-40"), nuked.seat("", "settler-50")
    assert choices(nuked.table(own, *rivals)) == {"play supply-60"}


@pytest.mark.parametrize(
    ("hand", "town", "silly"),
    [
        ("supply-20 robot-10 supply-20 supply-40*2", "supply-60", "play robot-10 pay supply-60"),
        ("robot-10 nuke robot-30 settler-60 settler-40", "", "discard robot-30 robot-10 nuke"),
        ("settler-60 settler-40 nuke supply-20 supply-40", "", "play nuke on 1"),
        ("truce*2 settler-30 settler-40 bunker", "settler-75 bunker", "play settler-30"),
    ],
)
def test_nothing_precious_is_thrown_away(hand, town, silly):
    rival = nuked.seat("supply-10*5", "supply-20" * silly.endswith("on 1"))
    match = nuked.table(nuked.seat(hand, town), rival, *[nuked.seat("supply-10*5")] * 2)
    view = match.view(0)
    assert view.why_not(silly) is None
    assert silly not in {*map(str, model_for("nuked").candidates(view)), *choices(match)}


def test_a_missile_takes_the_heaviest_warhead_that_fits():
    own = war.seat(91, "propaganda-5 atlas", hand="polaris*2 warhead-10*2 warhead-20 warhead-50")
    match = war.table(own, *map(war.seat, (46, 55, 51)), war=True, filler=0)
    assert [*map(str, model_for("nuclear-war").candidates(match.view(0)))] == ["place warhead-20"]


def test_a_rival_is_not_handed_a_fallout():
    own = clans.seat("gale", "fallout gale-10 spark-6", "frost-10")
    match = clans.table(own, clans.seat("ember"))
    play(match, "0: discard scrap")
    assert "give fallout" not in {*map(str, model_for("clans").candidates(match.view(0)))}


def test_a_won_fight_is_not_spent_on_a_clanless_table_card():
    own = clans.seat("frost", "tide-7 frost-2 stone-10", "stone-5")
    match = clans.table(own, clans.seat("ember", table="thorn", exposed=True), clans.seat("tide"))
    play(match, "0: discard scrap", "0: fight 1")
    assert not [move for move in choices(match) if move.endswith("for table")]


def test_a_table_card_is_not_changed_for_no_reason():
    own = clans.seat("ember", "frost-9 ember-9 tide-7 spark-5", "stone-8")
    assert not [move for move in choices(clans.table(own, clans.seat())) if "table" in move]


def test_an_alliance_that_costs_nothing_is_played_before_the_attacks():
    own = nations.seat(
        "kraven goosestan:7 bullmark", "upper-pompia kraven*24", safe_zone="iron-pact"
    )
    rival = nations.seat("bearmark banana-monarchy porcupinia scrapland", "bearmark sanctions*24")
    match = nations.nsnations(own, rival, round=1, first=1)
    play(match, "0: deploy upper-pompia")
    assert choices(match) == {"play iron-pact"}
