"""What a replay shows with all hands open."""

from game.rules.nsnations.state import State
from game.ui.canvas import Sprite
from game.ui.tables.nsnations import faces

_SHOWN = 6


def hidden_cards(state: State, player: int) -> dict[str, list[str]]:
    """There are no hands: only the order of each deck is a secret."""
    return {"Next in the deck": state.seats[player].deck[:_SHOWN]}


def face(card: str, width: float) -> Sprite:
    return faces.full(card)
