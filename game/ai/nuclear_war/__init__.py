"""Nuclear War's computer players, and the salvo that they would suggest to a person."""

from game.ai.nuclear_war.heuristic_bot import easy, normal
from game.ai.nuclear_war.salvo import suggested_salvo

__all__ = ["easy", "normal", "suggested_salvo"]
