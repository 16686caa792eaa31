"""The Debrief: one player's game, split into luck and skill."""
