"""Drawing: shapes, pictures and text. It knows nothing of games or screens."""
