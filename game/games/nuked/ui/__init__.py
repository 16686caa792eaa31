from game.ui.gfx.theme import PAPER, PINK
from game.ui.table import Box

BOX = Box("NUKED", "2–8", 30, PINK, PAPER)
