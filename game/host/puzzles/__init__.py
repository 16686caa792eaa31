"""Puzzles: a moment of a game, and a goal that can be reached whatever is hidden."""
