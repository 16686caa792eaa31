"""Hint reasons, grudges and temperaments."""

import re
from itertools import islice

import pytest

import game
from game.ai import Bot
from game.ai.game_ai import ai_for
from game.host.tournament import play_out
from tests.ai.names import NAMES
from tests.games.nuclear_war.rules import positions as war
from tests.games.nuked.rules.positions import seat, table
from tests.stories import play

LEVELS = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def reasons(match):
    view = match.view(match.to_move)
    return {
        str(move): ai_for(view.rules.name).reason(view, move, NAMES) for move in view.legal_moves
    }


def harms(name, events):
    return [found for event in events if (found := ai_for(name).harm(event.seen_by(None)))]


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("nuked", 2, {}), ("nuked", 4, {"warmonger": True, "teams": True}), ("nuclear-war", 4, {})],
)
def test_every_legal_move_has_one_short_plain_sentence(name, players, options):
    for seed in range(4):
        match = game.new_game(name, players, seed, **options)
        for _ in islice(play_out(match, [game.make_bot("random", seed)] * players), 250):
            for view in map(match.view, range(players)):
                for move in view.legal_moves:
                    sentence = ai_for(view.rules.name).reason(view, move, NAMES)
                    assert re.fullmatch(r"[A-Z][^.?]{15,107}\.", sentence)
                    assert not re.search(r"seat \d|[a-z]-\d\d|None", sentence.replace("B-70", ""))


def test_nuked_reasons_give_the_figures_on_the_table():
    own = seat("settler-30 settler-50 supply-20 nuke", "settler-75 settler-60 settler-40 supply-40")
    said = reasons(table(own, seat("swarm", "settler-75 settler-60")))
    assert "win you the game" in said["play settler-30 pay supply-40"]
    assert "afford Mechanic" in said["play supply-20"]
    assert said["play nuke on 1"] == "NUKE Ben: they are only 65 points from winning."


def test_a_reason_names_whoever_sits_there_now_just_as_they_typed_it():
    match = table(seat("nuke", player=1), seat("", "settler-20", player=0))
    view = match.view(1)
    nuke = next(move for move in view.legal_moves if move.card == "nuke")
    assert (
        ai_for(view.rules.name)
        .reason(view, nuke, ["{0} %s \\1", "Ben"])
        .startswith("NUKE {0} %s \\1: ")
    )


def test_nuclear_war_reasons_follow_the_queue():
    own = war.seat(90, "propaganda-5 atlas", hand="warhead-20 warhead-50")
    said = reasons(war.table(own, war.seat(), filler=0))
    assert "your Atlas will carry it" in said["place warhead-20"]
    assert "wasted" in said["place warhead-50"]


def test_a_nuke_is_one_harm_even_if_it_is_stopped_and_a_radar_is_none():
    match = table(seat("nuke"), seat("truce radar", "supply-10"), warmonger=True)
    events = play(match, "0: play nuke on 1", "1: play truce", "1: play radar on 0")
    assert harms("nuked", events) == [(0, 1)]


def test_a_strike_is_one_harm_and_so_is_propaganda():
    match = war.table(war.armed("atlas", "warhead-20"), war.seat(), war.seat())
    assert harms("nuclear-war", war.strike(match, 2)) == [(0, 2)]
    match = war.table(war.seat(30, "propaganda-5*2"), war.seat())
    assert harms("nuclear-war", play(match, "0: place anti-p", "0: target 1")) == [(0, 1)]


@LEVELS
@pytest.mark.parametrize("grudge", [1, 2])
def test_between_equal_rivals_the_vengeful_pick_their_grudge(level, grudge):
    match = war.table(war.armed("atlas", "warhead-20", 70), war.seat(70), war.seat(70))
    play(match, "0: place anti-p")
    moves = {Bot(level, seed, "vengeful", grudge).choose(match.view(0)) for seed in range(4)}
    assert {move.target for move in moves} == {grudge}


@LEVELS
@pytest.mark.parametrize("temperament", ["vengeful", "cautious", "reckless"])
def test_no_temperament_passes_up_a_win(level, temperament):
    own = seat("settler-30 nuke bunker", "settler-75 settler-60 settler-40 supply-40")
    match = table(own, seat("swarm", "supply-60"), fate="airdrop airdrop fever")
    move = Bot(level, 1, temperament, grudge=1).choose(match.view(0))
    assert str(move) == "play settler-30 pay supply-40"
