"""Nuke!'s computer players. Both levels weigh their moves the same way; `easy` notices less."""

from game.ai.clans.heuristic_bot import easy, normal
from game.ai.clans.move_traits import harm, traits
from game.ai.clans.reasons import reason
from game.ai.clans.search_model import SEARCH_MODEL
from game.ai.game_ai import GameAI

AI = GameAI(easy, normal, SEARCH_MODEL, reason, harm, traits)
