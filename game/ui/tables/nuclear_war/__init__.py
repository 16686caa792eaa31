from game.ui.tables import Box
from game.ui.theme import YELLOW

BOX = Box("NUCLEAR WAR", "2–6", 30, "#3f6fb0", YELLOW)
