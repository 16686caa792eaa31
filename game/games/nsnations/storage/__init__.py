"""The files that only NSNations keeps: decks, deck lists and scores."""
