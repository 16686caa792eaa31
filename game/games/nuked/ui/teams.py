"""The colours that tell teams, and the owners of BOMBERS, apart."""

from game.games.nuked.rules.state import State
from game.ui.gfx.theme import AQUA, BLUE, GREEN, ORANGE, PAPER, PINK, PURPLE, YELLOW
from game.ui.table.presentation import Team

TEAMS = (
    Team("Cones", "triangle", ORANGE),
    Team("Crates", "square", BLUE),
    Team("Wheels", "circle", GREEN),
    Team("Kites", "diamond", PURPLE),
)
_PLAYER_COLOURS = (ORANGE, BLUE, GREEN, PURPLE, AQUA, PINK, YELLOW, PAPER)


def team_of(state: State, player: int) -> Team | None:
    return TEAMS[state.team_of(player)] if state.options.teams else None


def colour_of(state: State, player: int) -> str:
    return _PLAYER_COLOURS[state.team_of(player)]
