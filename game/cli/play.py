"""Open the window: at the title screen, or at the table that the arguments describe."""

import argparse
import os
import sys
from contextlib import closing
from typing import TYPE_CHECKING

from game.cli import UsageError

if TYPE_CHECKING:
    from game.ui.app import App

_NO_DISPLAY = "There is no display to open the window on. simulate and self-test need none."
_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")


def run(args: argparse.Namespace) -> int:
    # The window's modules are imported inside this guard, so that a damaged copy is reported too.
    try:
        _play(args)
    except UsageError:
        raise
    except Exception as error:
        from game.cli.crash import report

        return report(error)
    return 0


def _play(args: argparse.Namespace) -> None:
    lineup = None
    if args.command == "play":
        from game.cli.arguments import read_lineup

        lineup = read_lineup(args)
    with closing(_open_window()) as app:
        app.go_home()
        if lineup is not None:
            from game.ui.screens.game_screen import start_game

            start_game(app, lineup, args.seed)
        app.run()


def _open_window() -> "App":
    # SDL's search would end the same way, after Wayland had printed a complaint of its own.
    if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DISPLAY)):
        raise UsageError(_NO_DISPLAY)
    from game.ui.app import App

    # isort: split
    # After `game.ui`, which silences its greeting.
    import pygame

    try:
        app = App()
    except pygame.error:
        if pygame.display.get_init():
            raise
        raise UsageError(_NO_DISPLAY) from None
    # Finding no display, SDL settles for a window that nobody can see or close.
    if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
        app.close()
        raise UsageError(_NO_DISPLAY)
    return app
