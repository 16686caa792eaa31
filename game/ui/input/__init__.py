"""Keys, the wheel and input methods, as what they mean. It knows nothing of games or screens."""
