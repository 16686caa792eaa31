"""How a game ended, and how its scores got there."""
