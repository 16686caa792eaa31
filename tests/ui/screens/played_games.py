"""Finished and half-played games, for the screens that show them."""

from pathlib import Path

import pytest

import game
from game.host.lineups import seat_players
from game.host.session import Session
from game.storage.lineup import Lineup
from game.ui.screens.game_screen import GameScene
from game.ui.screens.results.results_screen import ResultsScene
from tests.games.nuked.rules.positions import position, seat

SAMPLES = Path(__file__).parents[2] / "samples"
each_game = pytest.mark.parametrize("name", game.GAMES)


def played(name, seats, seed=1, moves=10_000, **options):
    session = Session.before_deal(Lineup(name, seat_players(seats.split(",")), options), seed)
    session.deal()
    match, bot = session.match, game.make_bot("normal", seed)
    while match.winners is None and len(session.record) < moves:
        session.apply(match.to_move, bot.choose(match.view(match.to_move)), chosen=False)
    return session


def story(seats, table, *moves, **options):
    lineup = Lineup("nuked", seat_players(seats.split(",")), options)
    session = Session.from_position(lineup, 0, game.arrange("nuked", table, **options))
    for move in moves:
        session.apply(session.match.to_move, move, chosen=False)
    return session


def finish(screen, session):
    screen.app.go(GameScene(screen.app, session))
    table = screen.scene
    for _ in range(4):  # The win is staged first.
        if screen.scene is table:
            table.update(9)
    assert isinstance(screen.scene, ResultsScene)


def first_seat_wins(seats, **options):
    """By moving in the last settler."""
    table = [seat("settler-20*5", "settler-50*3 settler-30 supply-10*2")]
    table += [seat("supply-10*5") for _ in seats.split(",")[1:]]
    session = story(seats, position(*table), goal=200, **options)
    moves = session.match.legal_moves(0)
    session.apply(0, next(move for move in moves if move.card == "settler-20"), chosen=False)
    return session
