"""Computer players for NSNations. They judge cards by their data, so they play any deck."""

from game.ai.game_ai import GameAI
from game.ai.nsnations.heuristic_bot import easy, normal
from game.ai.nsnations.move_traits import harm, traits
from game.ai.nsnations.reasons import reason
from game.ai.nsnations.search_model import SEARCH_MODEL

AI = GameAI(easy, normal, SEARCH_MODEL, reason, harm, traits)
