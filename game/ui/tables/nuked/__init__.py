from game.ui.tables import Box
from game.ui.theme import PAPER, PINK

BOX = Box("NUKED", "2–8", 30, PINK, PAPER)
