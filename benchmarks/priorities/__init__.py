"""For each game, a sensible fixed list of priorities: the yardstick for `normal`."""
