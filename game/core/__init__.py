"""What every game needs: matches, views, events, options and seeded chance."""
