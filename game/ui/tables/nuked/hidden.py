"""What a replay shows with all hands open."""

from game.rules.nuked.state import State
from game.ui.canvas import Sprite
from game.ui.tables.nuked import faces


def hidden_cards(state: State, player: int) -> dict[str, list[str]]:
    return {"Hand": state.seats[state.seat_of(player)].hand}


def face(card: str, width: float) -> Sprite:
    return faces.full(card) if width > 70 else faces.compact(card)
