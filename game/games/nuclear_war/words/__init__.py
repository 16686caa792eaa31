"""All that is said to the players of Nuclear War, in whole sentences."""
