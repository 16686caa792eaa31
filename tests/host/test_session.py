import game
from game.host.lineups import seat_players
from game.host.session import Session
from game.storage.lineup import Lineup
from tests.games.nuked.rules.positions import seat, table

IDLE = "supply-10*5"


def session_at(match):
    return Session.from_position(Lineup("nuked", seat_players(["human", "normal"])), 0, match)


def test_undoing_a_move_that_showed_nothing_is_not_assistance():
    session = session_at(table(seat(IDLE, "supply-40"), seat(IDLE, "settler-40", bombers=[0])))
    before = game.dumps(session.match)
    session.apply(0, "bomb 1 settler-40 pay supply-40", chosen=True)
    assert not session.next_undo().reveals
    session.undo()
    assert (game.dumps(session.match), session.assisted, session.history) == (before, False, [])


def test_undo_passes_over_answers_that_were_made_for_the_person():
    session = session_at(table(seat(IDLE), seat("nuke*5")))
    session.apply(0, "play supply-10", chosen=True)
    session.apply(1, "play nuke on 0", chosen=False)
    session.apply(0, "pass", chosen=False)
    assert len(session.next_undo().taken_back) == 3
    session.undo()
    assert (session.record, session.assisted, session.next_undo()) == ([], True, None)
