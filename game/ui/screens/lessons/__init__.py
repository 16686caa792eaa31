"""Learning by playing: guided lessons on the real table, and a tip when a rule first matters.

A game's words are in its package's `lessons.toml` and `tips.toml`, and the places where they
may lie on its table are in its `margins` module.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


def open_lessons(app: "App", game: str) -> None:
    # The menu leads to the table, which itself imports this package for its tips.
    from game.ui.screens.lessons.menu import LessonMenu

    app.push(LessonMenu(app, game))
