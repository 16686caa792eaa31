"""Where a lesson's words and a tip may lie."""

from pygame import FRect

from game.ui.lessons.content import Margins
from game.ui.tables.clans.table import ClansTable


def margins(table: ClansTable) -> Margins | None:
    if table.board is not None:
        return None
    layout = table.layout
    empty_side = FRect(layout.deck.at[0] + 54, layout.ring.y - 168, 220, 290)
    return Margins(empty_side, layout.ticker)
