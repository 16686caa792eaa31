"""Runs games: who is human, who may look, undo, the record of moves and the AI worker."""
