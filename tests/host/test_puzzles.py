from collections import Counter

import pytest
from msgspec import json

from build_scripts.find_puzzles import find, idea_of
from game.core.games import GAMES, rules_for
from game.core.matches import arrange, store
from game.host.lineups import newcomer
from game.host.puzzles.catalogue import Puzzle, all_puzzles, puzzles_for
from game.host.puzzles.judge import Judge
from game.host.puzzles.run import PuzzleSession
from game.host.puzzles.solver import Solver, World

each_puzzle = pytest.mark.parametrize("puzzle", all_puzzles(), ids=lambda puzzle: puzzle.id)


def play(puzzle, moves):
    """These moves, and then wrong ones wherever there are any."""
    session, moves = PuzzleSession(puzzle, newcomer([], None)), list(moves)
    while (judge := session.judge).result is None:
        mover = session.match.to_move
        if mover != judge.player:
            session.apply(mover, judge.reply(), False)
        else:
            session.apply(mover, moves.pop(0) if moves else careless(judge), True)
    return session


def careless(judge):
    worlds, moves = judge.worlds(), judge.solver.moves(judge.match.state)[::-1]
    return next((it for it in moves if judge.solver.steps_after(worlds, it) is None), moves[0])


def composed(game, task, position, **options):
    state = json.encode(store(arrange(game, position, **options)).state).decode()
    return Puzzle(id="", game=game, title="", goal=task, solution=[], state=state)


def test_there_are_enough_and_they_differ_and_rise():
    puzzles = all_puzzles()
    assert len(puzzles) >= 60
    for field in ("id", "title", "state", "lesson"):
        assert Counter(getattr(it, field) for it in puzzles).most_common(1)[0][1] == 1
    for game in GAMES:
        own = puzzles_for(game)
        levels = [puzzle.level for puzzle in own]
        assert 10 <= len(own) <= 18
        assert levels == sorted(levels) and set(levels) == {1, 2, 3, 4, 5}
        assert len({puzzle.goal for puzzle in own}) >= 3
        assert len({idea_of(puzzle) for puzzle in own}) == len(own)
        for puzzle in own:
            assert puzzle.game == game and puzzle.hint and puzzle.picture
            assert set(puzzle.picture) <= set(rules_for(game).cards)


@each_puzzle
def test_the_solution_is_sure_in_fresh_worlds(puzzle):
    judge = Judge(puzzle)
    while judge.result is None:
        if judge.match.to_move != judge.player:
            judge.play(judge.reply())
            continue
        view, notation = judge.match.view(judge.player), judge.next_move()
        move = view.rules.accept(view.state, judge.player, notation, view.legal_moves)
        worlds = judge.solver.worlds(view, judge.left, seed=99)
        assert judge.solver.steps_after(worlds, move) is not None, notation
        judge.play(move)
    assert judge.result and judge.made == puzzle.solution


@each_puzzle
def test_a_careless_line_is_shown_to_fail(puzzle):
    session = play(puzzle, [])
    assert session.judge.result is False
    assert session.judge.mistake is not None
    assert session.shortfall().endswith((".", "!"))
    assert any(session.refutation())


NUKE_OR_SWARM = {
    "seats": [
        {"hand": ["nuke", "swarm", "supply-10"]},
        {"hand": ["aa", "aa"], "settlement": ["settler-75", "supply-40"]},
    ],
    "deck": ["radar", "radar", "truce", "settler-30"],
}


def test_a_gamble_meets_the_cards_that_punish_it():
    puzzle = composed("nuked", "hold", NUKE_OR_SWARM, goal=100)
    session = play(puzzle, ["play nuke on 1"])
    assert [step.move for step in session.record[1:]] == [
        "play truce",
        "play settler-30 pay supply-40",
    ]
    assert (session.judge.result, session.judge.mistake) == (False, 0)
    assert session.judge.was_gamble
    assert session.shortfall().endswith("won, with 105 points.")
    assert play(puzzle, ["play swarm on 1"]).judge.result


def test_stacking_the_cards_changes_nothing_that_the_player_sees():
    for puzzle in all_puzzles()[::3]:
        judge = Judge(puzzle)
        view = judge.match.view(judge.player)
        for world in judge.worlds():
            guess = type(judge.match)(view.rules, world.state).view(judge.player)
            assert (guess, guess.unseen) == (view, view.unseen)


def test_any_line_that_works_is_accepted():
    seats = [
        {"hand": ["settler-30", "settler-40"], "settlement": ["settler-75", "supply-40"]},
        {"hand": ["aa"]},
    ]
    puzzle = composed("nuked", "win", {"seats": seats}, goal=100)
    puzzle.solution = ["play settler-40 pay supply-40"]
    judge = play(puzzle, ["play settler-30 pay supply-40"]).judge
    assert (judge.result, judge.mistake) == (True, None)


def test_a_line_may_not_lean_on_a_hidden_card():
    """Either answer wins in one world, but the player cannot tell which world it is."""
    solver = Solver("nuked", "win-next", 0, 0)
    worlds = []
    for top in ("settler-30", "settler-40"):
        seats = [{"hand": ["bunker"], "settlement": ["settler-75"]}, {"hand": ["supply-10"]}]
        match = arrange("nuked", {"seats": seats, "deck": [top]}, goal=100)
        worlds.append(World(match.state, 3))
    assert [solver.steps([world]) for world in worlds] == [2, 2]
    assert solver.steps(worlds) is None


def test_undo_forgets_the_mistake():
    session = PuzzleSession(composed("nuked", "hold", NUKE_OR_SWARM, goal=100), newcomer([], None))
    session.apply(0, "play nuke on 1", True)
    assert session.judge.advice() is None
    session.undo()
    assert (session.judge.made, session.judge.advice()) == ([], "play swarm on 1")


def test_the_finder_finds_puzzles_that_can_be_solved():
    found = find("nuclear-war", games=20, seed=0)
    assert found
    for each in found:
        assert play(each.puzzle, each.puzzle.solution).judge.result


def test_the_rest_of_a_salvo_is_spelled_out():
    judge = Judge(next(it for it in all_puzzles() if it.id == "shoot-the-pilot"))
    assert judge.solver.game.situation(judge.match.view(judge.player).state, judge.player) == (
        "Next: 10 Mt on Atlas, 10 Mt on B-70, 10 Mt on Polaris, 20 Mt on the same B-70."
    )
