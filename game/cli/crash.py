"""After an unexpected error: a log for us, and a plain message for the player."""

import os
import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from game.cli import PROGRAM
from game.storage.folders import log_folder

CRASHED = 1
_UNSEEN_DRIVERS = ("dummy", "offscreen")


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
    """In the system's own box, which needs none of our drawing. With no screen, nothing."""
    with suppress(Exception):
        import game.ui  # noqa: F401  (silences pygame's greeting)

        # isort: split
        import pygame

        # SDL would find the real screen even when told to use none, and wait there for a click.
        if os.environ.get("SDL_VIDEODRIVER") in _UNSEEN_DRIVERS:
            return
        try:
            pygame.display.message_box(title, message, "error" if error else "info")
        except pygame.error:
            _show_in_a_window(title, message)


def _show_in_a_window(title: str, message: str) -> None:
    """On Linux, SDL's box needs zenity or old X11 fonts, which a system may not have."""
    import pygame

    from game.ui.gfx.assets import FONTS
    from game.ui.input.commands import Command, command_of

    pygame.display.init()
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        return
    pygame.font.init()
    words = f"{message}\n\nPress Enter to close."
    text = pygame.Font(FONTS["text"], 20).render(words, True, "black", wraplength=720)
    window = pygame.Window(title, (text.width + 60, text.height + 60))
    while True:
        window.get_surface().fill("white")
        window.get_surface().blit(text, (30, 30))
        window.flip()
        event = pygame.event.wait()
        if event.type == pygame.QUIT or command_of(event) in (Command.CONFIRM, Command.BACK):
            break
    window.destroy()
    pygame.quit()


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
