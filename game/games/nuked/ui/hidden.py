"""What a replay shows with all hands open."""

from game.games.nuked.rules.state import State
from game.games.nuked.ui import faces
from game.ui.gfx.canvas import Sprite


def hidden_cards(state: State, player: int) -> dict[str, list[str]]:
    return {"Hand": state.seats[state.seat_of(player)].hand}


def face(card: str, width: float) -> Sprite:
    return faces.full(card) if width > 70 else faces.compact(card)
