"""Where a lesson's words and a tip may lie."""

from pygame import FRect

from game.games.nsnations.ui.table import NSNationsTable
from game.host.lessons import Margins

_HEADING = 53


def margins(table: NSNationsTable) -> Margins:
    paper = table.layout.transcript
    under_heading = FRect(paper.x + 6, paper.y + _HEADING, paper.w - 12, paper.h - _HEADING - 8)
    return Margins(paper, under_heading)
