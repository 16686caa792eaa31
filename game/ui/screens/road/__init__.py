"""The Road to Doomsday, and playing any scenario."""
