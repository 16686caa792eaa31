"""Somewhere for text to go. A Windows program with no console window starts with nowhere."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path


@contextmanager
def visible_output() -> Iterator[None]:
    """Text goes to the terminal that started the app or, with none, into a box at the end."""
    unseen = io.StringIO()
    fallback = unseen if sys.stdout and sys.stderr else _terminal() or unseen
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with redirect_stdout(sys.stdout or fallback), redirect_stderr(sys.stderr or fallback):
            yield
    finally:
        fallback.flush()
        if text := unseen.getvalue().strip():
            from game.cli.crash import show

            show("Nuke Night", text)


if sys.platform == "win32":

    def _terminal() -> io.TextIOBase | None:
        import ctypes

        # The one-file build is started by its own unpacker, which the terminal started.
        parent = os.getppid()
        if any(map(ctypes.windll.kernel32.AttachConsole, (parent, _parent_of(parent)))):
            return Path("CONOUT$").open("w", 1, "utf-8", "replace")
        return None

    def _parent_of(process: int) -> int:
        """0 if it cannot be found."""
        import ctypes

        query_limited_information = 0x1000
        handle = ctypes.windll.kernel32.OpenProcess(query_limited_information, False, process)
        # PROCESS_BASIC_INFORMATION: six pointer-sized fields, of which the parent is the last.
        facts = (ctypes.c_size_t * 6)()
        ctypes.windll.ntdll.NtQueryInformationProcess(handle, 0, facts, ctypes.sizeof(facts), None)
        ctypes.windll.kernel32.CloseHandle(handle)
        return int(facts[-1])

else:

    def _terminal() -> io.TextIOBase | None:
        return None
