"""What a replay shows with all hands open."""

from game.games.clans.rules.state import State
from game.games.clans.ui import faces
from game.ui.gfx.canvas import Sprite


def hidden_cards(state: State, player: int) -> dict[str, list[str]]:
    seat = state.seats[player]
    return {"Character": seat.character, "Table": seat.table, "Hand": seat.hand}


def face(card: str, width: float) -> Sprite:
    return faces.sized(card, width)
