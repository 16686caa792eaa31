"""What a replay shows with all hands open."""

from game.rules.clans.state import State
from game.ui.canvas import Sprite
from game.ui.tables.clans import faces


def hidden_cards(state: State, player: int) -> dict[str, list[str]]:
    seat = state.seats[player]
    return {"Character": seat.character, "Table": seat.table, "Hand": seat.hand}


def face(card: str, width: float) -> Sprite:
    return faces.sized(card, width)
