"""NSNations."""
