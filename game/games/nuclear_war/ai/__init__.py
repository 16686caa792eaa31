"""Nuclear War's computer players, and the salvo that they would suggest to a person."""

from game.ai.game_ai import GameAI
from game.games.nuclear_war.ai.heuristic_bot import easy, normal
from game.games.nuclear_war.ai.move_traits import fortune, harm, traits
from game.games.nuclear_war.ai.plans import plan
from game.games.nuclear_war.ai.reasons import reason
from game.games.nuclear_war.ai.salvo import suggested_salvo
from game.games.nuclear_war.ai.search_model import SEARCH_MODEL

__all__ = ["AI", "suggested_salvo"]

AI = GameAI(easy, normal, SEARCH_MODEL, reason, harm, traits, plan, luck_rules={2}, fortune=fortune)
