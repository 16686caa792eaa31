"""Nuked's computer players: each tries its moves on a copy of its view, and judges the result."""

from game.ai.game_ai import GameAI
from game.ai.nuked.heuristic_bot import easy, normal
from game.ai.nuked.move_traits import harm, traits
from game.ai.nuked.plans import plan
from game.ai.nuked.reasons import reason
from game.ai.nuked.search_model import SEARCH_MODEL

AI = GameAI(easy, normal, SEARCH_MODEL, reason, harm, traits, plan)
