"""All that is said to the players of Nuke!, in whole sentences."""
