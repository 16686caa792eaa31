"""Watching finished games again, and the list of them."""

from game.ui.screens.replays.replay_list import ReplayListScene
from game.ui.screens.replays.replay_screen import watch

__all__ = ["ReplayListScene", "watch"]
