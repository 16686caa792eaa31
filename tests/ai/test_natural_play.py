"""Positions from whole games in which `hard` once made a move that no person would."""

import pytest

import game
from game.ai.hints import hint_for
from tests.ai.names import NAMES
from tests.games.clans.rules import positions as clans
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


def test_the_largest_supply_is_stored():
    own = nuked.seat("supply-60 swarm supply-40 supply-20 supply-10", "supply-20 supply-10")
    rivals = nuked.seat("", "settler-75 settler-40"), nuked.seat("", "settler-50")
    assert choices(nuked.table(own, *rivals)) == {"play supply-60"}


def test_a_won_fight_is_not_spent_on_a_clanless_table_card():
    own = clans.seat("frost", "tide-7 frost-2 stone-10", "stone-5")
    match = clans.table(own, clans.seat("ember", table="thorn", exposed=True), clans.seat("tide"))
    play(match, "0: discard scrap", "0: fight 1")
    assert not [move for move in choices(match) if move.endswith("for table")]
