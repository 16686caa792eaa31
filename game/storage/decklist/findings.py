"""What reading a list finds."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.storage.decks import LARGEST_COUNT, Deck, deck_name


class Entry(NamedTuple):
    line: int
    card: str
    copies: int


class Remark(NamedTuple):
    line: int
    message: str
    fix: Entry | None = None
    """What the line most likely means. It is used only if the user says so."""

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}"


@dataclass
class Reading:
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    """Lines that may hold a card, but are not among the entries."""
    passed_over: list[Remark] = field(default_factory=list)
    """Free text that was taken for a title, a heading or a comment."""

    @property
    def fixes(self) -> list[Entry]:
        return [problem.fix for problem in self.problems if problem.fix]

    def deck(self, fixed: bool = False) -> Deck:
        counts: Counter[str] = Counter()
        for entry in self.entries + (self.fixes if fixed else []):
            counts[entry.card] = min(LARGEST_COUNT, counts[entry.card] + entry.copies)
        return Deck(deck_name(self.title), dict(+counts))
