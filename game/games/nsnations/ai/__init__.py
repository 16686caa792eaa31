"""Computer players for NSNations. They judge cards by their data, so they play any deck."""

from game.ai.game_ai import GameAI
from game.games.nsnations.ai.heuristic_bot import easy, normal
from game.games.nsnations.ai.move_traits import fortune, harm, traits
from game.games.nsnations.ai.plans import plan
from game.games.nsnations.ai.reasons import reason
from game.games.nsnations.ai.search_model import SEARCH_MODEL

AI = GameAI(easy, normal, SEARCH_MODEL, reason, harm, traits, plan, fortune=fortune)
