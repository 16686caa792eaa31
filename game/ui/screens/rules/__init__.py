"""A game's rules and its cards, to read."""
