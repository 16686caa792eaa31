"""Where a lesson's words and a tip may lie."""

from pygame import FRect

from game.games.nuclear_war.ui.table import NuclearWarTable
from game.host.lessons import Margins

_LEAST_CHART = 290


def margins(table: NuclearWarTable) -> Margins | None:
    news, chart = table.layout.bulletin, table.layout.chart
    if news is not None:
        return Margins(news, news)
    # The chart closes up under a tip, but a salvo needs all of its room.
    above_chart = FRect(chart.topleft, (chart.w, chart.h - _LEAST_CHART))
    return None if table.show.arming else Margins(chart, above_chart)
