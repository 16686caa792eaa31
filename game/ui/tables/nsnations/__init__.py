from game.ui.tables import Box
from game.ui.theme import BLUE, PAPER

BOX = Box("NSNATIONS", "2", 20, BLUE, PAPER)
