"""Opening the window for a player, and the work that waits until its first frame is shown."""

import os
from contextlib import closing

import pygame

from game.ui import routes
from game.ui.app import App
from game.ui.router import navigate


def launch(route: routes.Route | None, listen: str = "") -> bool:
    """Runs until the player quits. False if there is no display."""
    try:
        app = App(navigate)
    except pygame.error:
        if pygame.display.get_init():
            raise
        return False
    with closing(app):
        # Finding no display, SDL settles for a window that nobody can see or close.
        if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
            return False
        app.listen = listen
        app.go_home()
        if route is not None:
            app.open(route)
        app.step(0)
        app.mixer.open()
        check_files(app)
        app.run()
    return True


def check_files(app: App) -> None:
    # It needs the games' rules, which the first frame does not wait for.
    from game.ui.screens.records.finished_game import count_left_over
    from game.ui.screens.road.profile import Profile

    app.check_files()
    Profile(app).decorate()
    app.write_queue.begin(count_left_over(app))
