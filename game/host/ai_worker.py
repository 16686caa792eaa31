"""Computer players think in a process of their own, so that the table never stutters."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from multiprocessing.reduction import ForkingPickler
from typing import Any

from game.ai import Bot
from game.core.match import AnyView
from game.host.tournament import obey_parent

Task = Callable[[], Any]
"""It can be pickled, and never returns `None`."""
Answer = Any


@dataclass(frozen=True)
class Poll:
    """The task of asking bots in turn, until one of them moves."""

    seats: Sequence[tuple[Bot, AnyView]]

    def __call__(self) -> tuple[int, Any]:
        """How many were asked, and the last one's move: `None` if they all let it go by."""
        for asked, (bot, view) in enumerate(self.seats, start=1):
            if (move := bot.choose(view)) is not None:
                return asked, move
        return len(self.seats), None


class Thinker:
    """Thinks on the spot, when it is asked for the answer."""

    def __init__(self) -> None:
        self._task: Task = Poll(())

    def ask(self, task: Task) -> None:
        """Begin a task, and forget any before it."""
        self._task = task

    def answer(self) -> Any:
        """`None` while it is still thinking."""
        return self._task()

    def cancel(self) -> None:
        """Stop thinking about a task whose answer is no longer wanted."""

    def close(self) -> None:
        self._task = Poll(())


class Worker(Thinker):
    """If its process dies or cannot start, the task is done on the spot; the next retries."""

    def __init__(self) -> None:
        super().__init__()
        self.answers_from_process = 0
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._busy = False

    def ask(self, task: Task) -> None:
        super().ask(task)
        try:
            self._send()
        except OSError:
            self._stop()

    def cancel(self) -> None:
        if self._receive() is None and self._busy:
            self._stop()

    def answer(self) -> Any:
        answer = self._receive()
        return super().answer() if answer is None and not self._busy else answer

    def _receive(self) -> Any:
        try:
            if self._busy and self._pipe.poll():
                answer = self._pipe.recv()
                self._busy = False
                self.answers_from_process += 1
                return answer
            # On Windows, a process that dies while starting leaves its end of the pipe open.
            if self._process is not None and not self._process.is_alive():
                self._stop()
        except (OSError, EOFError):
            self._stop()
        return None

    def close(self) -> None:
        super().close()
        self._stop()

    def _send(self) -> None:
        self.cancel()
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._process = process
        # A large task does not fit in the pipe, and must wait until the process has started.
        message = ForkingPickler.dumps(self._task)
        threading.Thread(target=_deliver, args=(self._pipe, message), daemon=True).start()
        self._busy = True

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
        # The pipe closes once a thread that may still be sending has let go of it too.
        self._process, self._pipe, self._busy = None, None, False


def _deliver(pipe: Any, message: memoryview) -> None:
    with suppress(OSError):
        pipe.send_bytes(message)


def _serve(pipe: Any) -> None:
    obey_parent()
    try:
        while True:
            pipe.send(pipe.recv()())
    except Exception:
        # The app then thinks for itself, meets any fault of the bot there, and reports it.
        os._exit(1)
