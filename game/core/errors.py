class IllegalMove(ValueError):
    """A move that the rules refuse. The message is written for the player who tried it."""


def require(condition: object, problem: str) -> None:
    """Check something that came from outside: a position, an option or a save."""
    if not condition:
        raise ValueError(problem)
