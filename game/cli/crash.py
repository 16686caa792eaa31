"""After an unexpected error: a log for us, and a plain message for the player."""

import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from game.cli.errors import PROGRAM
from game.storage.folders import log_folder

CRASHED = 1


def report(error: BaseException) -> int:
    details = f"{_about_this_copy()}\n\n{''.join(traceback.format_exception(error))}"
    log = _write_log(details)
    message = (
        "Sorry, Nuke Night met an unexpected error and has to close.\n"
        "Your saved games are kept: start it again and choose Continue.\n\n"
    )
    if log is None:
        message += f"No log could be written, so here are the details:\n{details}"
    else:
        message += f"The details are in this file:\n{log}"
    print(message, file=sys.stderr)
    show("Nuke Night has stopped", message, error=True)
    return CRASHED


def show(title: str, message: str, error: bool = False) -> None:
    """In a box, if this copy is whole enough to show one."""
    with suppress(Exception):
        from game.ui.message_box import show_message

        show_message(title, message, error)


def _about_this_copy() -> str:
    try:
        release = version(PROGRAM)
    except PackageNotFoundError:
        release = "(not installed)"
    parts = [f"{PROGRAM} {release}", f"Python {platform.python_version()}", platform.platform()]
    if pygame := sys.modules.get("pygame"):
        parts.append(f"pygame-ce {pygame.version.ver}, SDL {pygame.version.SDL}")
    return "\n".join([*parts, f"Arguments: {sys.argv[1:]}"])


def _write_log(details: str) -> Path | None:
    name = f"nuke-night-error-{time.strftime('%Y%m%d-%H%M%S')}.txt"
    for folder in (log_folder, tempfile.gettempdir):
        with suppress(OSError, RuntimeError):
            path = Path(folder(), name)
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(details)
            return path
    return None
