"""Computer players for NSNations. They judge cards by their data, so they play any deck."""

from game.ai.nsnations.heuristic_bot import easy, normal

__all__ = ["easy", "normal"]
