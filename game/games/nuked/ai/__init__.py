"""Nuked's computer players: each tries its moves on a copy of its view, and judges the result."""

from game.ai.game_ai import GameAI
from game.games.nuked.ai.heuristic_bot import easy, normal
from game.games.nuked.ai.move_traits import fortune, harm, traits
from game.games.nuked.ai.plans import plan
from game.games.nuked.ai.reasons import reason
from game.games.nuked.ai.search_model import SEARCH_MODEL
from game.games.nuked.rules.setup import PLAYERS

AI = GameAI(
    easy, normal, SEARCH_MODEL, reason, harm, traits, plan, luck_rules=PLAYERS, fortune=fortune
)
