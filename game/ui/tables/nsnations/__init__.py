"""The NSNations table, its Gamemaster and its deck builder."""
