"""Where a lesson's words and a tip may lie."""

from game.ui.lessons.content import Margins
from game.ui.tables.nuclear_war.table import NuclearWarTable


def margins(table: NuclearWarTable) -> Margins:
    # A full table has no news sheet, and the chart decides nothing until the dice are thrown.
    spare = table.layout.bulletin or table.layout.chart
    return Margins(spare, spare)
