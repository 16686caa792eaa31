"""Where a lesson's words and a tip may lie."""

from pygame import FRect

from game.games.nuked.ui.table import NukedTable
from game.host.lessons import Margins


def margins(table: NukedTable) -> Margins | None:
    if table.on_radar:
        return None
    news = table.layout.bulletin
    return Margins(FRect(news.right - 392, news.y - 4, 392, 206), news)
