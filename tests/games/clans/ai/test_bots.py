from functools import partial
from itertools import islice

import pytest

import game
from benchmarks.ladder import entrant
from game.host.tournament import Tournament, play_out, wins
from tests.games.clans.rules.positions import idle, seat, table
from tests.stories import play

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def choices(match, player, level="normal", seeds=8):
    view = match.view(player)
    return {str(game.make_bot(level, seed).choose(view)) for seed in range(seeds)}


def take_turn(match, level, seed=0):
    """Seat 0's moves, up to its give."""
    moves = []
    while match.state.turn == 0:
        moves.append(game.make_bot(level, seed).choose(match.view(match.to_move)))
        match.apply(match.to_move, moves[-1])
    return [str(move) for move in moves]


@both_levels
def test_it_uses_the_table_to_keep_a_fourth_goal_card(level):
    match = table(seat(hand="tide-1 tide-2 tide-3 tide-6", table="gale-1"), seat("ember"))
    take_turn(match, level)
    assert len(match.state.seats[0].goals) == 4


@both_levels
def test_it_scavenges_the_card_that_makes_a_pair(level):
    match = table(seat(hand="scavenge tide-1"), seat("ember"), discards="tide-9 tide-4 gale-2")
    take_turn(match, level)
    assert match.state.seats[0].goals == ["tide-1", "tide-4"]


@both_levels
def test_it_keeps_a_useful_card_from_a_catcher_whose_clan_it_has_seen(level):
    match = table(seat(hand="peek ember-1 ember-5 ember-9", table="gale-1"), seat("ember"))
    play(match, "0: flash peek 1")
    assert {move for move in choices(match, 0, level) if "give" in move} <= {"give scrap"}
    play(match, "0: fight 1", "0: pass")
    assert choices(match, 0, level) == {"give scrap"}


def test_normal_reads_a_rivals_clan_from_what_they_scavenged():
    own, rival = seat(hand="ember-2 gale-2 gale-9"), seat("ember", "scavenge gale-1")
    match = table(own, rival, turn=1, deck="scrap stone-2 gale stone scrap", discards="ember-1")
    play(match, "1: flash scavenge scrap for ember-1", "1: give gale-1", "0: discard stone-2")
    assert "give ember-2" not in choices(match, 0, seeds=20)


@both_levels
def test_it_fights_for_a_face_up_card_that_it_needs_and_takes_it(level):
    rival = seat("ember", table="tide-2", exposed=True)
    match = table(seat(hand="tide-1", table="gale-1"), rival)
    assert {"fight 1", "swap scrap for table"} <= set(take_turn(match, level))


@both_levels
@pytest.mark.parametrize(("mine", "theirs"), [("ember-1", "tide-2"), ("scrap", "peek")])
def test_it_never_picks_a_fight_that_it_cannot_win(level, mine, theirs):
    match = table(seat(table=mine), seat("ember", table=theirs, exposed=True))
    play(match, "1: nuke", "0: discard scrap")
    assert choices(match, 0, level) == {"give scrap"}


def test_normal_arms_itself_to_beat_a_caller():
    caller = seat("ember", "ember-1 ember-2", "frost-1", exposed=True)
    match = table(seat(hand="thorn-1 gale-1", table="stone-1"), caller, seat("gale"))
    play(match, "1: nuke")
    moves = take_turn(match, "normal")
    assert moves[0] == "table gale-1" and moves[2] == "fight 1" and moves[3].endswith("for hand")


@both_levels
def test_it_calls_out_of_turn_with_a_pair_and_never_without(level):
    for hand, calls in (("ember-1 ember-2", True), ("ember-1 ember-3", False)):
        match = table(seat(), seat("ember", hand, "gale-1"))
        assert ("nuke" in choices(match, 1, level, seeds=60)) == calls


def test_normal_waits_to_call_until_few_rivals_can_attack():
    match = table(seat(), seat("ember", "ember-1 ember-2", "gale-1"), seat(), seat(), seat())
    assert choices(match, 1) == {"None"}
    idle(match, 0, 1, 2)
    assert choices(match, 1) == {"nuke"}


def test_normal_needs_three_in_the_long_game():
    match = table(seat(), seat("ember", "ember-1 ember-2", "gale-1"), goals_to_call=3)
    assert choices(match, 1) == {"None"}


@both_levels
@pytest.mark.parametrize(("players", "options"), [(2, {"goals_to_call": 3}), (5, {}), (14, {})])
def test_games_end_and_every_call_had_its_goal_cards(level, players, options):
    match = game.new_game("clans", players, players, **options)
    bots = [game.make_bot(level, player) for player in range(players)]
    for player, move, _ in islice(play_out(match, bots), 3000):
        if move.verb == "nuke":
            assert len(match.state.seats[player].goals) >= match.state.options.goals_to_call
    assert match.winners


def test_games_end_even_if_nobody_is_offered_a_call_out_of_turn():
    match = game.new_game("clans", 8, 1)
    while match.winners is None and match.state.round < 40:
        view = match.view(match.to_move)
        match.apply(match.to_move, game.make_bot("normal", 0).choose(view))
    assert match.winners


@pytest.mark.parametrize("level", ["normal", "easy", "priorities"])
def test_it_beats_random(level):
    tournament = Tournament("clans", [entrant(level), partial(game.make_bot, "random")])
    assert wins(list(tournament.outcomes(30)), 0) >= 25
