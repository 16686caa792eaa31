"""What is kept of games: the race chart, the statistics and the list of saves."""
