"""The deck builder, and choosing decks at set-up."""
