"""`game.analyse`, and the review that is built on it."""

import pickle
from itertools import islice
from random import Random

import pytest

import game
from benchmarks.review import reviewed
from benchmarks.self_play import recorded
from game.ai.analysis import Odds
from game.ai.review import Point, Review, Verdict
from game.host.tournament import play_out
from tests.games.nuked.rules.positions import seat, table

each_game = pytest.mark.parametrize("name", game.GAMES)
WIN = "play settler-30 pay supply-40"


def midgame(name):
    match = game.new_game(name, 2, 4)
    list(islice(play_out(match, [game.make_bot("normal", 0)] * 2), 14))
    return match


def about_to_win():
    own = seat("settler-30 supply-10", "settler-75 settler-60 settler-40 supply-40")
    rival = seat("settler-30", "settler-75 settler-60 settler-40 supply-40")
    return table(own, rival, deck="settler-30*9")


@each_game
def test_odds_are_legal_ordered_and_the_same_for_an_equal_view(name):
    match = midgame(name)
    view = match.view(match.to_move)
    odds = game.analyse(view)
    assert {it.move for it in odds} <= set(view.legal_moves)
    assert [it.chance for it in odds] == sorted((it.chance for it in odds), reverse=True)
    assert all(0 < it.chance < 1 and 0 < it.error < 0.1 for it in odds)
    assert view == match.view(match.to_move)
    twin = view.sample(Random(1)).view(view.player)
    assert game.analyse(twin, [str(odds[-1].move).upper(), odds[-1].move]) == odds[-1:]


def test_a_win_is_certain_and_comes_first():
    best, other = game.analyse(about_to_win().view(0), ["play supply-10", WIN])
    assert (str(best.move), best.chance, best.error) == (WIN, 1, 0)
    assert other.chance < 0.9


@each_game
@pytest.mark.parametrize("move", ["dance", "", None, 7])
def test_an_illegal_move_is_refused(name, move):
    match = midgame(name)
    for player in (match.to_move, None):
        with pytest.raises(game.IllegalMove):
            game.analyse(match.view(player), [move])


def test_with_no_move_to_make_there_are_no_odds():
    match = about_to_win()
    assert game.analyse(match.view(None)) == game.analyse(match.view(0), []) == []
    match.apply(0, WIN)
    assert game.analyse(match.view(0)) == []


def review_of(match, moves, notations=None):
    moments = [(match.state.clone(), [])]
    for player, move in moves:
        events = match.apply(player, move)
        moments.append((match.state.clone(), events))
    review, progress = Review(match.rules, moments, notations or moves, 0), []
    while task := review.next_task():
        progress.append(review.progress)
        review.add(pickle.loads(pickle.dumps(task))())
    assert progress == sorted(set(progress)) and review.progress == 1
    return review.report()


def test_a_win_thrown_away_is_a_blunder_and_no_bad_luck():
    report = review_of(about_to_win(), [(0, "play supply-10"), (1, WIN)])
    (worst,) = report.costliest
    assert (worst.position, worst.grade, str(worst.best.move)) == (0, "blunder", WIN)
    assert report.skill < -0.15 and report.accuracy < 0.1
    assert (report.points[0], report.points[-1].chance) == (Point(0, 1, 0.5), 0)


def test_the_best_move_costs_nothing():
    report = review_of(about_to_win(), [(0, WIN)])
    assert (report.costliest, report.accuracy, report.skill, report.luck) == ([], 1, 0, 0.5)


def test_a_move_that_the_rules_no_longer_allow_is_not_judged():
    report = review_of(about_to_win(), [(0, WIN)], [(0, "play nuke on 1")])
    assert (report.verdicts, report.accuracy, report.result) == ([], None, 1)


@pytest.mark.parametrize(
    ("loss", "grade"), [(0.04, "good"), (0.05, "loose"), (0.1, "mistake"), (0.3, "blunder")]
)
def test_grades(loss, grade):
    assert Verdict(0, 1, Odds(1, 0.3, 0), Odds(2, 0.3 + loss, 0), 0, 0).grade == grade


@each_game
def test_random_play_is_found_out(name):
    report = reviewed(name, 2, 2, recorded(name, ["random", "normal"], 2, None), 0)
    assert report.skill < 0 and report.accuracy < 0.9 and report.costliest
    assert [it.position for it in report.points] == sorted(it.position for it in report.points)
