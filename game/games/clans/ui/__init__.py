from game.ui.gfx.theme import PAPER, RED
from game.ui.table import Box

BOX = Box("NUKE!", "2–14", 15, RED, PAPER)
