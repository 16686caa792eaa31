"""Scripts that make the files the game ships with."""
