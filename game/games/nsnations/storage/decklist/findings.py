"""What reading a list finds: rows of cells first, and then entries and remarks."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.games.nsnations.storage.decks import LARGEST_COUNT, Deck, deck_name


class Cell(NamedTuple):
    text: str
    name: str  # Empty if the cell is only a count.
    number: str  # The count as it was written, or empty.
    card: str | None = None
    aside: bool = False  # In brackets or after a dash, where remarks go.


@dataclass(eq=False)
class Row:
    line: int
    text: str
    comment: bool = False
    cells: list[Cell] = field(default_factory=list)
    ordinal: int | None = None  # The 4 of "4. Kraven", unless it proves to be the line's place.
    needs_count: bool = False  # It is in a table that has a column for one.
    left_out: str = ""  # The part of it that is not in the main deck.

    @property
    def has_card(self) -> bool:
        return any(cell.card for cell in self.cells)

    @property
    def is_heading(self) -> bool:
        return not self.has_card and (self.text.endswith(":") or self.text.startswith(("==", "--")))

    @property
    def numbers(self) -> list[str]:
        return [cell.number for cell in self.cells if cell.number]


class Entry(NamedTuple):
    line: int
    card: str
    copies: int


class Remark(NamedTuple):
    line: int
    message: str
    fix: Entry | None = None  # What the line most likely means. Used only if the user says so.

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}"


@dataclass
class Reading:
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)  # These lines may hold unread cards.
    passed_over: list[Remark] = field(default_factory=list)  # Free text, and other boards.
    has_sideboard: bool = False

    @property
    def fixes(self) -> list[Entry]:
        return [problem.fix for problem in self.problems if problem.fix]

    def deck(self, fixed: bool = False) -> Deck:
        counts: Counter[str] = Counter()
        for entry in self.entries + (self.fixes if fixed else []):
            counts[entry.card] = min(LARGEST_COUNT, counts[entry.card] + entry.copies)
        return Deck(deck_name(self.title), dict(+counts))
