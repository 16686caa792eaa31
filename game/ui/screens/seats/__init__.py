"""Who sits where while a game runs, and the ways to leave it early."""
