"""Buttons, fields, lists and frames. They know nothing of games or screens."""
