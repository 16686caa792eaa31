"""One folder for each game. `game.core.games` lists them, and finds their parts."""
