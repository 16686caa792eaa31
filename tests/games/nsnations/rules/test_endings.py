import pytest

from game.core.events import GameOver
from game.games.nsnations.rules.events import SuddenElimination
from game.games.nsnations.rules.previews import Progress, progress
from tests.games.nsnations.rules.positions import nsnations, seat
from tests.stories import of_type, play, refused


def ending(match, *lines):
    return [(event.winners, event.why) for event in of_type(play(match, *lines), GameOver)]


def test_an_empty_field_loses_at_once_whatever_waits_in_the_safe_zone():
    match = nsnations("kraven", seat("kraven:5", safe_zone="red-tide", influence=50))
    assert ending(match, "0: attack 1 1") == [((0,), "elimination")]
    assert refused(match, "0: end") == "The game is over."


@pytest.mark.parametrize(("target", "winner"), [("kraven:3", 1), ("kraven", 0)])
def test_the_player_on_turn_wins_only_if_both_fields_are_emptied(target, winner):
    match = nsnations(target, "port-meridian:4", turn=1)
    assert ending(match, "1: attack 1 1") == [((winner,), "elimination")]


@pytest.mark.parametrize(
    ("round", "limit", "wins"), [(10, 10, True), (11, 10, False), (11, 11, True), (1, 0, False)]
)
@pytest.mark.parametrize("player", [0, 1])
def test_decking_out_wins_at_the_end_of_a_turn_within_the_limit(player, round, limit, wins):
    seats = [seat(influence=9), seat(influence=9)]
    seats[player] = seat(deck="kraven")
    match = nsnations(*seats, turn=player, round=round, deck_out_turns=limit)
    assert match.winners is None
    assert ending(match, f"{player}: end") == [((player,), "deck-out")] * wins


def test_decking_out_needs_your_own_turn_and_comes_before_influence():
    match = nsnations(seat(influence=9), seat(deck=""))
    assert ending(match, "0: end") == []
    match = nsnations(seat(deck=""), seat(deck="", influence=9))
    assert ending(match, "0: end") == [((0,), "deck-out")]


def test_influence_is_counted_when_a_turn_ends_with_both_decks_empty():
    match = nsnations(seat(deck="", influence=7), seat(deck="kraven", influence=6), round=20)
    assert ending(match, "0: end") == []
    assert ending(match, "1: end") == [((0,), "influence")]


def sudden(own, rival):
    match = nsnations(seat(own, deck=""), seat(rival, deck=""), turn=1, round=20)
    assert of_type(play(match, "1: end"), SuddenElimination) == [SuddenElimination(0)]
    return match


@pytest.mark.parametrize(
    ("own", "rival", "move", "winner"),
    [
        ("kraven", "kraven:5 ponzia", "attack 1 1", 0),
        ("port-meridian:4 ponzia", "red-tide", "attack 1 1", 1),
        ("port-meridian:4 ponzia", "kraven:5 ponzia", "attack 1 1", 0),
        ("kraven:6 red-tide", "kraven", "recall 1", 1),
    ],
)
def test_in_sudden_elimination_the_next_to_lose_a_nation_loses(own, rival, move, winner):
    assert ending(sudden(own, rival), f"0: {move}") == [((winner,), "sudden-elimination")]


def test_an_empty_field_comes_before_sudden_elimination():
    match = sudden("port-meridian:4", "kraven:5 ponzia")
    assert ending(match, "0: attack 1 1") == [((1,), "elimination")]


def test_ten_quiet_turns_each_and_nobody_wins_whatever_influence_does():
    match = sudden("piggy-republic", "kraven")
    assert ending(match, "0: use 1", *["0: end", "1: end"] * 9, "0: end") == []
    assert ending(match, "1: end") == [((), "stalemate")]


def test_progress_toward_each_way_of_winning():
    match = nsnations(seat(deck="kraven*5", influence=3), seat("kraven*2", influence=8), round=10)
    assert progress(match.view(0).state, 0) == Progress(2, 4, 0, True, -5, 20, None)
    assert progress(match.state, 1) == Progress(1, 20, 1, True, 5, 20, None)
    play(match, "0: end")
    assert [progress(match.state, player).can_deck_out for player in (0, 1)] == [False, True]
    play(match, "1: end")
    assert [progress(match.state, player).can_deck_out for player in (0, 1)] == [False, False]
