"""Which parts of a game need no time to be taken in."""

from game.core.events import GameOver, TurnBegan
from game.host.shared_screen import SharedScreen


def is_routine(client: SharedScreen) -> bool:
    """Whether a computer's turn is being shown, and has had no big moment so far.

    The history is public, so no hidden card can change the pace.
    """
    people = [number for number, player in enumerate(client.players) if player.is_person]
    for event in reversed(client.history):
        if isinstance(event, TurnBegan):
            return event.player not in people and not client.replaying
        if isinstance(event, GameOver) or client.policy.is_big_moment(event, people):
            return False
    return False
