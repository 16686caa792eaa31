"""Today's deal, with its calendar and streak."""
