"""What ties games together: the draw for the dealer, the scoreboard and the podium."""
