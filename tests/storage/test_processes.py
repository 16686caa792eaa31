"""A copy of the app that is killed, and two that run at once."""

import os
import signal
import time
from random import Random

import pytest

from game.games.nsnations.storage.decks import Deck, read_decks, replace_deck
from game.games.nsnations.storage.scores import SCORES
from game.host.lineups import seat_players
from game.host.load_game import SavedGame
from game.host.save_list import SaveList
from game.host.session import Session
from game.storage.files import good_copy, locked
from game.storage.lineup import Lineup
from game.storage.saves import newest_first
from game.storage.settings import SETTINGS, Settings

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="a new process each time is too slow")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def fork(work):
    if child := os.fork():
        return child
    try:
        work()
        os._exit(0)
    finally:
        os._exit(1)


def dealt():
    session = Session.before_deal(Lineup("nuked", seat_players(["human", "easy"])), 1)
    session.deal()
    session.save()
    return session


def move(session, choice=0):
    player = session.match.to_move
    session.apply(player, session.match.legal_moves(player)[choice], chosen=True)


def moves_saved():
    return sorted(len(SavedGame(path).resume()[0].record) for path in newest_first())


@forks
def test_killed_at_200_random_moments_it_comes_back_to_the_last_move_or_the_one_before():
    session, rng, outcomes = dealt(), Random(1), set()
    started = time.perf_counter()
    for _ in range(5):
        session.save()
    one_save = (time.perf_counter() - started) / 5
    first = session.path.read_bytes()

    def play():
        for _ in range(3):
            move(session)
            os.write(writing, b".")
            session.save()
        signal.pause()

    for _ in range(200):
        session.path.write_bytes(first)
        reading, writing = os.pipe()
        child = fork(play)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            pipe.read(1)
            time.sleep(rng.uniform(0, 3 * one_save))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            made = 1 + len(pipe.read())
        resumed, has_past = SaveList(pytest.fail).newest().resume()
        assert has_past and resumed.path == session.path
        assert SavedGame(good_copy(session.path)).title == "Nuked"
        outcomes.add(made - len(resumed.record))
    assert outcomes - {0} == {1}


@forks
def test_copies_that_change_one_file_at_once_lose_nothing():
    def win_often():
        for _ in range(25):
            with locked(patience=60):
                SCORES.update([lambda scores: scores.add_win("Ann")], pytest.fail)

    children = [fork(win_often) for _ in range(3)]
    assert [os.waitpid(child, 0)[1] for child in children] == [0, 0, 0]
    assert SCORES.read(pytest.fail).of("Ann") == 75


def test_two_copies_that_continue_one_save_each_keep_their_game():
    path = dealt().path
    one, other = (SavedGame(path).resume()[0] for _ in range(2))
    for session in (one, other, one, other, other):
        move(session)
        session.save()
    assert one.path == path != other.path and moves_saved() == [2, 3]


def test_a_game_finished_in_one_copy_goes_on_in_the_other_under_a_new_name():
    one = dealt()
    other, _ = SavedGame(one.path).resume()
    one.file.discard()
    other.save()
    assert newest_first() == [other.path] != [one.path]


def test_a_copy_that_is_behind_neither_rewinds_nor_deletes_a_save():
    session = dealt()
    behind = SavedGame(session.path)
    move(session)
    session.save()
    behind.rename("Ours")
    behind.resume()[0].file.discard()
    assert moves_saved() == [1] and SavedGame(session.path).name == "Ours"


def test_a_save_that_another_copy_removed_leaves_the_shelf_quietly():
    session, shelf = dealt(), SaveList(pytest.fail)
    session.file.discard()
    assert shelf.newest() is None and shelf.paths == []


def test_a_deck_edited_in_two_copies_becomes_two_decks():
    old, mine, theirs = (Deck("Geese", {"kraven": count}) for count in (1, 2, 3))
    for before, after in ((None, old), (old, theirs), (old, mine)):
        replace_deck("a", before, after, pytest.fail)
    assert list(read_decks(pytest.fail).values()) == [mine, Deck("Geese (other)", theirs.counts)]


def test_a_setting_changed_in_another_copy_stays(screen):
    SETTINGS.write(Settings(music_volume=5))
    screen.app.settings.speed = 2
    screen.app.save_settings()
    assert SETTINGS.read(pytest.fail) == Settings(speed=2, music_volume=5)
