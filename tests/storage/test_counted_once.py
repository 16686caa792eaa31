"""A finished game is counted once: after a kill, on a full disk, and with two copies open."""

import errno
import os
import shutil
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

import pytest
from filelock import FileLock

import game
from game.games.nsnations.storage.scores import SCORES, Scores
from game.host.load_game import SavedGame
from game.host.replay import Replay
from game.host.write_queue import RETRY_SECONDS, WriteQueue
from game.storage.files import good_copy
from game.storage.replays import kept_replays
from game.storage.saves import newest_first
from game.storage.statistics import STATISTICS
from game.ui.screens.records.finished_game import record_finished_game
from tests.host.test_replay import dealt, play
from tests.storage.test_processes import fork, forks, pytestmark  # noqa: F401
from tests.ui.screens.test_bad_files import USE, cut_short, launched

STEPS = ("fsync", "replace", "unlink", "utime", "mkdir")


class Copy:
    """What filing needs of a running app."""

    def __init__(self):
        self.told = []
        self.tell = self.told.append
        self.write_queue = WriteQueue(self.tell)
        self.write = self.write_queue.write

    def finish(self, session):
        record_finished_game(self, session)
        self.write_queue.close()

    def finish_the_saves(self):
        for path in newest_first():
            self.finish(SavedGame(path).resume()[0])


def totals():
    """Games, NSNations wins, replays and saves."""
    games = sum(it.total.games for it in STATISTICS.read(pytest.fail).careers.values())
    wins = sum(SCORES.read(pytest.fail).wins.values())
    return games, wins, len(kept_replays()), len(newest_first())


@contextmanager
def trouble(step, fault, lasting=False):
    """`fault` comes just before that call to the disk, counting from 0."""
    seen = SimpleNamespace(calls=0)

    def troubled(call):
        def wrapper(*args, **kwargs):
            seen.calls += 1
            if seen.calls - 1 == step or (lasting and seen.calls > step):
                fault()
            return call(*args, **kwargs)

        return wrapper

    with pytest.MonkeyPatch.context() as patch:
        for name in STEPS:
            patch.setattr(os, name, troubled(getattr(os, name)))
        yield seen


def no_room():
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def finished(home):
    """Gives a finished game whose save is alone in the folder, afresh at each call."""
    session = play(dealt("nsnations"))
    session.save()
    text = session.path.read_bytes()
    Copy().finish_the_saves()  # Loads the code once, and not in every child.

    def afresh():
        shutil.rmtree(home)
        session.path.parent.mkdir(parents=True)
        session.path.write_bytes(text)
        return session

    return afresh


@forks
def test_killed_before_any_call_to_the_disk(finished):
    left = set()
    for step in count():
        session = finished()

        def until_killed(step=step, session=session):
            with trouble(step, lambda: os._exit(9)):
                Copy().finish(session)

        ending = os.waitstatus_to_exitcode(os.waitpid(fork(until_killed), 0)[1])
        left.add(totals())
        Copy().finish_the_saves()
        assert totals() == (1, 1, 1, 0), step
        if ending != 9:
            break
    assert ending == 0
    assert left == {(0, 0, 0, 1), (0, 1, 0, 1), (1, 1, 0, 1), (1, 1, 1, 1), (1, 1, 1, 0)}


@pytest.mark.parametrize("restarts", [False, True])
def test_a_disk_that_fills_at_any_call(finished, restarts):
    for step in count():
        session, copy = finished(), Copy()
        session.file.read()
        with trouble(step, no_room, lasting=True) as seen:
            copy.finish(session)
        Copy().finish_the_saves() if restarts else copy.write_queue.work(RETRY_SECONDS)
        assert totals() == (1, 1, 1, 0), step
        if seen.calls <= step:
            break
    assert step > 20


@forks
def test_copies_that_finish_one_save_at_once(finished):
    session = finished()
    children = [fork(lambda: Copy().finish(session)) for _ in range(3)]
    assert [os.waitpid(child, 0)[1] for child in children] == [0, 0, 0]
    assert totals() == (1, 1, 1, 0)


def two_endings(name):
    start = play(dealt(name), 4)
    start.save()
    one, other = (SavedGame(start.path).resume()[0] for _ in range(2))
    for session, choice in ((one, 0), (other, -1)):
        match, bot = session.match, game.make_bot("easy", choice + 5)
        while (player := match.to_move) is not None:
            session.apply(player, bot.choose(match.view(player)), chosen=False)
    assert one.record != other.record
    return one, other


@pytest.mark.parametrize("full_disk", [False, True])
@pytest.mark.parametrize("name", game.GAMES)
def test_one_save_finished_two_ways_is_one_game_with_two_replays(name, full_disk):
    endings, copy = two_endings(name), Copy()
    with trouble(0 if full_disk else -1, no_room, lasting=full_disk):
        for session in endings:
            copy.write(session.save, owed=session.file)
        for session in endings:
            copy.finish(session)
    copy.write_queue.work(RETRY_SECONDS)
    assert totals() == (1, name == "nsnations", 2, 0)
    kept = [Replay(path).moments for path in kept_replays()]
    assert all(session.moments in kept for session in endings)


def test_two_games_from_one_deal_are_two_games():
    for _ in range(2):
        Copy().finish(play(dealt("nsnations")))
    assert totals() == (2, 2, 2, 0)


def test_a_finished_save_counts_at_launch_and_still_shows_its_results(finished):
    finished()
    for _ in range(2):
        with launched():
            pass
        assert totals() == (1, 1, 0, 1)
    with launched() as screen:
        screen.click("Continue")
        screen.settle()
    assert totals() == (1, 1, 1, 0)


def test_a_finished_save_behind_newer_ones_counts_at_launch_too(finished):
    finished()
    for _ in range(8):
        dealt("nuked").save()
    with launched() as screen:
        screen.wait(0.5)
        assert totals() == (1, 1, 0, 9)


def test_a_win_waits_for_an_answer_about_its_file_even_across_a_restart(finished):
    session = finished()
    SCORES.write(Scores({"Ann": 5}))
    cut_short(SCORES.path)
    Copy().finish(session)
    assert newest_first() and SCORES.load(good_copy(SCORES.path)).wins == {"Ann": 5}
    with launched() as screen:
        screen.click(USE)
    assert totals() == (1, 6, 1, 1)


def test_no_frame_waits_for_the_lock_and_nothing_is_lost(screen, home, monkeypatch):
    home.mkdir(exist_ok=True)
    session = play(dealt("nsnations"))
    with FileLock(home / ".lock"), monkeypatch.context() as patch:
        patch.setattr("time.sleep", lambda _: pytest.fail("it waited"))
        screen.app.write(session.save, owed=session.file)
        record_finished_game(screen.app, session)
        screen.app.write_queue.catch_up()
        screen.wait(1)
        assert totals() == (0, 0, 1, 1) and len(screen.app.scenes) == 1
        screen.wait(RETRY_SECONDS + 1, 0.5)
        assert "another copy of Nuke Night" in screen.scene.message
    screen.tick(RETRY_SECONDS)
    assert totals() == (1, 1, 1, 0)
