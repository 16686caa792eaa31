from game.ui.tables import Box
from game.ui.theme import BLUE, PAPER

BOX = Box("NSNations", "2", 20, BLUE, PAPER)
