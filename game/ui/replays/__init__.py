"""Watching finished games again, and the list of them."""

from game.ui.replays.shelf import ReplayListScene
from game.ui.replays.watching import watch

__all__ = ["ReplayListScene", "watch"]
