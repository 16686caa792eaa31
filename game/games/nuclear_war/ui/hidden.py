"""What a replay shows with all hands open."""

from game.games.nuclear_war.rules.state import State
from game.games.nuclear_war.ui import faces
from game.ui.gfx.canvas import Sprite


def hidden_cards(state: State, player: int) -> dict[str, list[str]]:
    seat = state.seats[player]
    return {"Face down": seat.face_down, "Hand": sorted(seat.hand)}


def face(card: str, width: float) -> Sprite:
    return faces.small(card)
