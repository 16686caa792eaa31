"""Where a lesson's words and a tip may lie."""

from game.ui.lessons.content import Margins
from game.ui.tables.nuclear_war.table import NuclearWarTable


def margins(table: NuclearWarTable) -> Margins | None:
    news, chart = table.layout.bulletin, table.layout.chart
    if news is not None:
        return Margins(news, news)
    # No decision needs the chart, but a final retaliation is listed in its place.
    return Margins(chart, chart) if table.show.avenger is None else None
