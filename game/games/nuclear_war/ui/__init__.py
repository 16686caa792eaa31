from game.ui.gfx.theme import YELLOW
from game.ui.table import Box

BOX = Box("NUCLEAR WAR", "2–6", 30, "#3f6fb0", YELLOW)
