"""All that is said to the players of Nuked, in whole sentences."""
