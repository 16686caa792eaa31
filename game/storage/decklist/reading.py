"""Deciding what each row of a list means. What could be a card is never passed over in silence."""

import re
from collections import Counter
from pathlib import Path

from game.core.errors import require
from game.core.wording import listed, quoted
from game.rules.nsnations.cards import CARDS
from game.rules.nsnations.decks import DECK_SIZE, MOST_COPIES
from game.storage.decklist.cells import Cell, whole
from game.storage.decklist.decoding import check_size, file_text
from game.storage.decklist.findings import Entry, Reading, Remark
from game.storage.decklist.markup import Line, plain_lines
from game.storage.decklist.names import MISSPELT, SIMILAR, cards_containing, is_heading, nearest
from game.storage.decklist.rows import Row, rows_of
from game.storage.decks import FORMAT, LARGEST_COUNT, decode_deck

_LEGAL_COUNTS = range(1, MOST_COPIES + 1)
# "Deck:" may also open a whole list on one line.
_TITLE = re.compile(
    r"^\W*(?:deck ?name|name|title|deck(?!.*,.*,))[ *]*:[ \t]*(?P<title>[^\r\n]*)", re.IGNORECASE
)
_DECK_FILE = re.compile(rf'"format"\s*:\s*"{FORMAT}')
_LABEL = re.compile(r"\W*(?:author|by|player|date|version|format|notes?|description) *:", re.I)


def read_file(path: Path) -> Reading:
    """Raises a `ValueError` whose message completes "it cannot be read: ..."."""
    reading = _read(file_text(path))
    reading.title = reading.title or path.stem
    return reading


def read_list(text: str) -> Reading:
    """Raises as `read_file` does."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    return _read(text)


def _read(text: str) -> Reading:
    require(text.strip(), "it is empty")
    if _DECK_FILE.search(text) and (start := text.find("{")) >= 0:
        # Pasted from a chat, it comes in a fence, or after a remark.
        deck = decode_deck("\n" * text.count("\n", 0, start) + text[start:].rstrip().rstrip("`"))
        return Reading(deck.name, [Entry(1, *each) for each in deck.counts.items()])
    # An exported list opens with its name, which is text even if it looks like markup.
    exact = _TITLE.match(text[:200]) if text.startswith("Deck name: ") else None
    reader = _Reader(exact["title"] if exact else "")
    reading = reader.read(plain_lines(text[exact.end() :] if exact else text))
    require(reading.entries or reading.problems or exact, "it names no NSNations card")
    return reading


class _Reader:
    def __init__(self, title: str) -> None:
        self._reading = Reading(title)
        self._doubtful: list[Row] = []
        self._claimed = 0
        """The cards that the list speaks of, the misspelt ones too."""

    def read(self, lines: list[Line]) -> Reading:
        reading, rows = self._reading, rows_of(self._without_labels(lines))
        opening = rows[0] if rows and not reading.title else None
        for row in rows[bool(opening) :]:
            self._read_row(row)
        if opening:
            spaced = all(line.number != opening.line + 1 for line in lines)
            self._read_opening(opening, spaced and len(rows) > 1 and rows[1].line > opening.line)
        self._settle_doubts(rows)
        reading.entries.sort(key=lambda entry: entry.line)
        self._refuse_heaps()
        reading.problems.sort(key=lambda problem: problem.line)
        reading.passed_over.sort(key=lambda remark: remark.line)
        return reading

    def _without_labels(self, lines: list[Line]) -> list[Line]:
        kept: list[Line] = []
        for line in lines:
            labelled = _TITLE.match(line.text)
            if labelled or (line.comment and line is lines[0] and not is_heading(line.text)):
                title = labelled["title"] if labelled else line.text
                self._reading.title = self._reading.title or title.strip(' \t,;"')
            elif not line.comment and not _LABEL.match(line.text):
                kept.append(line)
        return kept

    def _read_opening(self, row: Row, spaced: bool) -> None:
        """The first row is read last, because the rest shows whether it can be a title."""
        is_card = row.has_card or any(_likeness(cell) >= MISSPELT for cell in row.cells)
        spare = self._claimed == DECK_SIZE and not (is_card and row.numbers)
        only_name = len(row.cells) == 1 and not row.numbers
        all_counted = self._claimed > len(self._reading.entries) + len(self._reading.problems)
        if spare and (not is_card or (spaced and all_counted)) and not is_heading(row.text):
            self._take_title(row)
        elif spare and row.has_card and only_name and all_counted:
            fix = f"Write “Deck: {row.text}” or “1 {row.text}”."
            self._object(row, f"{quoted(row.text)} could be the title or a card. {fix}")
        else:
            self._read_row(row)
            unlike_cards = all_counted or all(_likeness(cell) < SIMILAR for cell in row.cells)
            if row in self._doubtful and not row.numbers and unlike_cards:
                self._doubtful.remove(row)
                self._take_title(row)

    def _take_title(self, row: Row) -> None:
        self._reading.title = row.text.strip(' \t,;:|=-*_"')
        self._pass_over(row, "the title")

    def _read_row(self, row: Row) -> None:
        names = _card_cells(row)
        if names:
            self._read_cards(row, names)
        elif not all(is_heading(cell.name) for cell in row.cells):
            self._doubtful.append(row)
        elif [cell.name for cell in row.cells] == [""] and whole(row.numbers[0]) in _LEGAL_COUNTS:
            self._object(row, f"the count {row.numbers[0]} has no card beside it.")

    def _read_cards(self, row: Row, names: list[Cell]) -> None:
        bare = [cell.number for cell in row.cells if not cell.name]
        uncounted = [cell for cell in names if not cell.number]
        if "~~" in row.text:
            self._object(
                row, f"{quoted(names[0].name)} is struck out. Delete the line or the marks."
            )
        elif row.ordinal is not None:
            fix = f"Write “{row.ordinal}x {names[0].name}” or “1x {names[0].name}”."
            self._object(row, f"{row.ordinal} could be a count or the line's number. {fix}")
        elif bare and len(bare) != len(uncounted):
            fix = "Keep one count for each card, or head its column “Count”."
            self._object(row, f"it is not clear what {listed(row.numbers[:6])} count. {fix}")
        elif row.needs_count and uncounted and not bare:
            self._object(
                row, f"{quoted(uncounted[0].name)} has no count. Write one, or 0 for none."
            )
        else:
            for cell in names:
                self._read_card(row, cell, cell.number or (bare.pop(0) if bare else "1"))

    def _read_card(self, row: Row, cell: Cell, number: str) -> None:
        copies = whole(number)
        if copies is None or copies > LARGEST_COUNT:
            self._object(row, f"{quoted(number)} is not a number of copies of {quoted(cell.name)}.")
            return
        self._claimed += copies
        if cell.card:
            self._reading.entries.append(Entry(row.line, cell.card, copies))
        elif len(wholes := cards_containing(cell.name)) > 1:
            choices = listed((CARDS[card].name for card in wholes), "or")
            self._object(row, f"{quoted(cell.name)} could be {choices}. Write the whole name.")
        else:
            card, likeness = nearest(cell.name)
            match = f"{CARDS[card].name} ({card})"
            hint = f"Did you mean {match}?" if likeness >= SIMILAR else f"The nearest is {match}."
            hint = f" {hint}" if likeness else ""
            fix = Entry(row.line, card, copies) if likeness >= SIMILAR else None
            self._object(row, f"there is no card {quoted(cell.name)}.{hint}", fix)

    def _settle_doubts(self, rows: list[Row]) -> None:
        """Unknown words are a heading, unless cards are missing and they could be one."""
        short = self._claimed < DECK_SIZE and bool(self._reading.entries)
        one_a_line = any(row.has_card and not row.numbers for row in rows)
        for row in self._doubtful:
            cell = next(cell for cell in row.cells if not is_heading(cell.name))
            card_like = one_a_line or row.numbers or _likeness(cell) >= SIMILAR
            if short and card_like and not _is_marked_heading(row):
                self._read_card(row, cell, next(iter(row.numbers), "1"))
            else:
                self._pass_over(row, "a heading or a remark")

    def _refuse_heaps(self) -> None:
        totals: Counter[str] = Counter()
        for line, card, copies in self._reading.entries:
            if totals[card] <= LARGEST_COUNT < totals[card] + copies:
                message = f"this makes more than {LARGEST_COUNT} copies of {CARDS[card].name}."
                self._reading.problems.append(Remark(line, message))
            totals[card] += copies

    def _object(self, row: Row, message: str, fix: Entry | None = None) -> None:
        self._reading.problems.append(Remark(row.line, message, fix))

    def _pass_over(self, row: Row, role: str) -> None:
        self._reading.passed_over.append(Remark(row.line, f"{quoted(row.text)} is read as {role}."))


def _likeness(cell: Cell) -> float:
    return 0 if is_heading(cell.name) else nearest(cell.name).likeness


def _is_marked_heading(row: Row) -> bool:
    return row.text.endswith(":") or row.text.startswith(("==", "--"))


def _card_cells(row: Row) -> list[Cell]:
    """The cells that name a card, or try to."""
    if _is_marked_heading(row) and not row.has_card:
        return []
    words = [cell for cell in row.cells if cell.card or not is_heading(cell.name)]
    in_a_list = len({cell.card for cell in words if cell.card}) > 1
    names = [cell for cell in words if cell.card or _tries_to_be_card(cell, row, in_a_list)]
    beside_count = len(row.numbers) == 1 and any(not (it.name or it.aside) for it in row.cells)
    if len(names) == 2 and _is_id_and_name(names[0], names[1], beside_count):
        return [min(names, key=lambda cell: bool(cell.card))]
    return names or (words[:1] if beside_count else [])


def _is_id_and_name(first: Cell, second: Cell, beside_count: bool) -> bool:
    """One card in two columns, unlike "Kraven, Kraven"."""
    same = (first.card or nearest(first.name).card) == (second.card or nearest(second.name).card)
    return (
        same and not (first.number or second.number) and (beside_count or first.name != second.name)
    )


def _tries_to_be_card(cell: Cell, row: Row, in_a_list: bool) -> bool:
    if cell.aside and row.has_card:
        return bool(cell.number) and _likeness(cell) >= MISSPELT
    if cell.insists or (in_a_list and not row.text.startswith(f"{cell.text}:")):
        return True
    return _likeness(cell) >= (SIMILAR if cell.number else MISSPELT)
