"""The window's side of playing with phones. Only `hooks` is loaded until they are asked for."""
