"""Turning the app into a download that needs no Python. See docs/building.md."""
