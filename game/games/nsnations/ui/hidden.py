"""What a replay shows with all hands open."""

from game.games.nsnations.rules.state import State
from game.games.nsnations.ui import faces
from game.ui.gfx.canvas import Sprite

_SHOWN = 6


def hidden_cards(state: State, player: int) -> dict[str, list[str]]:
    """There are no hands: only the order of each deck is a secret."""
    return {"Next in the deck": state.seats[player].deck[:_SHOWN]}


def face(card: str, width: float) -> Sprite:
    return faces.full(card)
