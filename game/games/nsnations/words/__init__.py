"""All that is said to the players of NSNations, in whole sentences."""
