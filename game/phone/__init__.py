"""Phones as private hands: the server, its page, and the room that seats them."""
