"""Where a lesson's words and a tip may lie."""

from pygame import FRect

from game.games.clans.ui.layout import Layout
from game.games.clans.ui.table import ClansTable
from game.host.lessons import Margins

_LEAST_CORNER = 76


def margins(table: ClansTable) -> Margins | None:
    if table.board is not None:
        return None
    layout = table.layout
    empty_side = FRect(layout.deck.at[0] + 54, layout.ring.y - 168, 220, 290)
    return Margins(empty_side, _corner(layout))


def _corner(layout: Layout) -> FRect:
    """Beside the log, or over it when the seats reach all the way down."""
    log = layout.ticker
    corner = FRect(log.x - 232, log.bottom - 130, 224, 136)
    in_the_way = [
        panel.rect.bottom + 4 for panel in layout.panels if panel.rect.colliderect(corner)
    ]
    top = max([corner.y, *in_the_way])
    corner.update(corner.x, top, corner.w, corner.bottom - top)
    return corner if corner.h >= _LEAST_CORNER else log
