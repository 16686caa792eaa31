"""Saved games and statistics, and how a finished game gets into them."""
