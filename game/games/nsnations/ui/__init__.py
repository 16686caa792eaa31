from game.ui.gfx.theme import BLUE, PAPER
from game.ui.table import Box

BOX = Box("NSNations", "2", 20, BLUE, PAPER)
