"""Nuclear War's computer players, and the salvo that they would suggest to a person."""

from game.ai.game_ai import GameAI
from game.ai.nuclear_war.heuristic_bot import easy, normal
from game.ai.nuclear_war.move_traits import harm, traits
from game.ai.nuclear_war.plans import plan
from game.ai.nuclear_war.reasons import reason
from game.ai.nuclear_war.salvo import suggested_salvo
from game.ai.nuclear_war.search_model import SEARCH_MODEL

__all__ = ["AI", "suggested_salvo"]

AI = GameAI(easy, normal, SEARCH_MODEL, reason, harm, traits, plan)
