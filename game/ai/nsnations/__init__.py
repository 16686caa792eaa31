"""Computer players for NSNations. They judge cards by their data, so they play any deck."""

from game.ai.nsnations.levels import easy, normal

__all__ = ["easy", "normal"]
