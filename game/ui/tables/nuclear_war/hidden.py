"""What a replay shows with all hands open."""

from game.rules.nuclear_war.state import State
from game.ui.canvas import Sprite
from game.ui.tables.nuclear_war import faces


def hidden_cards(state: State, player: int) -> dict[str, list[str]]:
    seat = state.seats[player]
    return {"Face down": seat.face_down, "Hand": sorted(seat.hand)}


def face(card: str, width: float) -> Sprite:
    return faces.small(card)
