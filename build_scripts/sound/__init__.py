"""A small synthesiser, and the recipe for every sound in the game."""
