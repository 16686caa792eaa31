"""Watching finished games again, and the list of them."""
