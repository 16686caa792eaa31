"""A list as rows of cells, with its headers, labels and line numbering taken off."""

import re
from dataclasses import dataclass
from itertools import groupby, pairwise

from game.core.errors import require
from game.storage.decklist.cells import Cell, Header, cells_in, header_in, whole
from game.storage.decklist.markup import Line

_MOST_CELLS = 1500
_SURELY_NUMBERING = 5
"""Counts could run 1, 2, 3, 4 by chance, but no legal one is 5."""
_ORDINAL = re.compile(r"\s*(?:#(\d{1,3})[.):]?\s|(\d{1,3})(?:\.(?!\d)|\)))\s*(?=\S)")


@dataclass
class Row:
    line: int
    text: str
    cells: list[Cell]
    ordinal: int | None = None
    """The 4 of "4. Kraven", unless it has proved to be the line's place in the list."""
    needs_count: bool = False
    """It is in a table that has a column for one."""

    @property
    def has_card(self) -> bool:
        return any(cell.card for cell in self.cells)

    @property
    def numbers(self) -> list[str]:
        return [cell.number for cell in self.cells if cell.number]


def rows_of(lines: list[Line]) -> list[Row]:
    rows, room = [], _MOST_CELLS
    header: Header | None = None
    for line in lines:
        if found := header_in(line.text):
            header = found
            continue
        rows.append(_row(line, header))
        room -= len(rows[-1].cells)
        require(room >= 0, "it holds far more text than any deck list")
    _drop_ordinals([row for row in rows if row.ordinal is not None])
    _drop_row_numbers(rows)
    _find_count_column([row for row in rows if row.has_card])
    return rows


def _row(line: Line, header: Header | None) -> Row:
    marker = _ORDINAL.match(line.text)
    text = line.text[marker.end() :] if marker else line.text
    ordinal = int(marker[1] or marker[2]) if marker else None
    needs_count = header is not None and "count" in header.roles
    return Row(line.number, line.text.strip(), cells_in(text, header), ordinal, needs_count)


def _find_count_column(rows: list[Row]) -> None:
    """In a table with no header, a blank count is as unclear as in one with."""
    columned = [row for row in rows if len(row.cells) > 1]
    if 2 * sum(any(not (it.name or it.aside) for it in row.cells) for row in columned) > len(rows):
        for row in rows:
            row.needs_count = True


def _drop_ordinals(rows: list[Row]) -> None:
    """Numbering starts at 1 and goes up by one, perhaps afresh under each heading."""
    places = [0] + [row.ordinal or 0 for row in rows]
    in_order = all(after in (1, before + 1) for before, after in pairwise(places))
    for row in rows:
        if in_order or row.numbers or row.ordinal == 1:
            row.ordinal = None


def _drop_row_numbers(rows: list[Row]) -> None:
    """A first column that only counts the rows is no count of copies."""
    with_cards = [row for row in rows if row.numbers and row.has_card]
    numbered = [row for row in rows if row.cells and whole(row.cells[0].number) is not None]
    needed = 2 if all(len(row.numbers) > 1 for row in with_cards) else _SURELY_NUMBERING
    # Along a run of consecutive numbers, each is the same distance from its place.
    runs = groupby(enumerate(numbered), lambda it: (whole(it[1].cells[0].number) or 0) - it[0])
    run = max(([row for _, row in each] for _, each in runs), key=len, default=[])
    if len(run) >= needed and sum(row.has_card for row in run) == len(with_cards):
        for row in run:
            cell = row.cells.pop(0)
            if cell.name:
                row.cells.insert(0, cell._replace(number=""))
