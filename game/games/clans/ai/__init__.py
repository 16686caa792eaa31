"""Nuke!'s computer players. Both levels weigh their moves the same way; `easy` notices less."""

from game.ai.game_ai import GameAI
from game.games.clans.ai.heuristic_bot import easy, normal
from game.games.clans.ai.move_traits import fortune, harm, traits
from game.games.clans.ai.plans import plan
from game.games.clans.ai.reasons import reason
from game.games.clans.ai.search_model import SEARCH_MODEL

AI = GameAI(easy, normal, SEARCH_MODEL, reason, harm, traits, plan, fortune=fortune)
