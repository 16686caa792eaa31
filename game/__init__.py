"""Nuke Night's engine. These names are the public interface; see docs/api.md."""

from game.ai import make_bot
from game.ai.analysis import analyse
from game.core.errors import IllegalMove
from game.core.games import GAMES
from game.core.matches import arrange, dumps, loads, new_game

__all__ = ["GAMES", "IllegalMove", "analyse", "arrange", "dumps", "loads", "make_bot", "new_game"]
