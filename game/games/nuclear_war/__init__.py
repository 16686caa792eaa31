"""Nuclear War."""
