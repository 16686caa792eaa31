from game.ui.tables import Box
from game.ui.theme import PAPER, RED

BOX = Box("NUKE!", "2–14", 15, RED, PAPER)
