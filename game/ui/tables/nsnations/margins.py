"""Where a lesson's words and a tip may lie."""

from game.ui.lessons.content import Margins
from game.ui.tables.nsnations.table import NSNationsTable


def margins(table: NSNationsTable) -> Margins:
    return Margins(table.layout.transcript, table.layout.transcript)
