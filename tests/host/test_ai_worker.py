import multiprocessing
import multiprocessing.connection
import os
import signal
import time
from contextlib import closing
from dataclasses import dataclass

import pytest

import game
from game.host.ai_worker import Poll, Worker

PATIENCE = 60


class SaysWhere:
    def choose(self, view):
        return os.getpid()


class DiesInAWorker(SaysWhere):
    def choose(self, view):
        if multiprocessing.current_process().daemon:
            os._exit(1)
        return super().choose(view)


class Faulty:
    def choose(self, view):
        raise ZeroDivisionError


@dataclass
class ThinksForever:
    line: object
    """Reads as closed once no process holds it."""

    def choose(self, view):
        self.line.send("thinking")
        deadline = time.monotonic() + 2 * PATIENCE
        while time.monotonic() < deadline:
            pass


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def move_of(worker, bot, view=None):
    worker.ask(Poll([(bot, view)]))
    deadline = time.monotonic() + PATIENCE
    while (answer := worker.answer()) is None:
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return answer[1]


def assert_closes(line):
    with pytest.raises((EOFError, BrokenPipeError)):
        assert line.poll(PATIENCE)
        line.recv()


def test_it_makes_the_bots_own_move_in_another_process(worker):
    match, bot = game.new_game("nuked", 3, 1), game.make_bot("normal", 0)
    view = match.view(match.to_move)
    assert move_of(worker, bot, view) == bot.choose(view)
    assert move_of(worker, SaysWhere()) != os.getpid()
    assert worker.answers_from_process == 2


def test_a_worker_that_dies_in_thought_costs_no_move_and_is_replaced(worker):
    first = move_of(worker, SaysWhere())
    assert move_of(worker, DiesInAWorker()) == os.getpid()
    assert move_of(worker, SaysWhere()) not in (first, os.getpid())


def test_a_worker_killed_while_idle_is_replaced(worker):
    first = move_of(worker, SaysWhere())
    (process,) = (child for child in multiprocessing.active_children() if child.pid == first)
    os.kill(first, signal.SIGTERM)
    process.join(PATIENCE)
    assert move_of(worker, SaysWhere()) != first
    assert move_of(worker, SaysWhere()) not in (first, os.getpid())


def test_a_bots_fault_is_raised_in_the_app(worker):
    with pytest.raises(ZeroDivisionError):
        move_of(worker, Faulty())


def test_a_new_task_does_not_wait_for_the_old(worker):
    ours, theirs = multiprocessing.Pipe(duplex=False)
    worker.ask(Poll([(ThinksForever(theirs), None)]))
    assert ours.poll(PATIENCE) and ours.recv() == "thinking"
    theirs.close()
    assert move_of(worker, SaysWhere()) != os.getpid()
    assert_closes(ours)


def app_that_waits_for_a_move(line):
    move_of(Worker(), ThinksForever(line))


def test_no_worker_outlives_a_killed_app():
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    app = context.Process(target=app_that_waits_for_a_move, args=(theirs,))
    app.start()
    theirs.close()
    try:
        assert ours.poll(PATIENCE) and ours.recv() == "thinking"
    finally:
        app.kill()
        app.join()
    assert_closes(ours)


class SlowToStart(multiprocessing.context.SpawnProcess):
    def run(self):
        time.sleep(PATIENCE)


class DiesAtTheStart(multiprocessing.context.SpawnProcess):
    def run(self):
        os._exit(1)


@pytest.fixture
def as_on_windows(monkeypatch):
    """There, the parent holds the child's end of a pipe open until the child has taken it."""
    context, held = multiprocessing.get_context("spawn"), []

    def pipe():
        ours, theirs = multiprocessing.connection.Pipe()
        held.append(theirs)
        monkeypatch.setattr(theirs, "close", lambda: None)
        return ours, theirs

    monkeypatch.setattr(context, "Pipe", pipe)
    yield lambda process: monkeypatch.setattr(context, "Process", process)
    for end in held:
        type(end).close(end)


@pytest.mark.parametrize("size", [1, 4_000_000])
def test_a_worker_that_dies_while_starting_is_noticed(size, as_on_windows, worker):
    as_on_windows(DiesAtTheStart)
    assert move_of(worker, SaysWhere(), b"x" * size) == os.getpid()


def test_a_task_larger_than_the_pipe_does_not_wait_for_the_worker(as_on_windows, worker):
    as_on_windows(SlowToStart)
    worker.ask(Poll([(SaysWhere(), b"x" * 4_000_000)]))
    assert worker.answer() is None and multiprocessing.active_children()


def test_a_task_larger_than_the_pipe_arrives_whole(worker):
    assert move_of(worker, SaysWhere(), b"x" * 4_000_000) != os.getpid()
