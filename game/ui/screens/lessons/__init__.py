"""Guided lessons on the real table. A game's words are in its `lessons.toml`."""
