"""Deciding what each row of a list means. What could be a card is never passed over in silence."""

import re
from itertools import pairwise
from pathlib import Path

from charset_normalizer import from_bytes

from game.core.errors import require
from game.core.wording import listed, quoted
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.decks import DECK_SIZE
from game.games.nsnations.storage.decklist.boards import leave_out_other_boards
from game.games.nsnations.storage.decklist.cells import card_cells, whole
from game.games.nsnations.storage.decklist.findings import Cell, Entry, Reading, Remark, Row
from game.games.nsnations.storage.decklist.markup import plain_rows
from game.games.nsnations.storage.decklist.names import (
    MISSPELT,
    SIMILAR,
    card_named,
    is_heading,
    likeness,
    suggest,
)
from game.games.nsnations.storage.decklist.rows import LEGAL_COUNTS, fill_cells
from game.games.nsnations.storage.decks import FORMAT, LARGEST_COUNT, decode_deck
from game.storage.files import cause

_MAX_BYTES = 1_000_000
_TOO_LARGE = "it is larger than 1 MB, which is far too long for a deck list"
_DOCUMENT = "it is a workbook or a document. Save it as CSV or plain text, or paste the list"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
# "Deck:" may also open a whole list on one line.
_TITLE = re.compile(r"(?i)\W*(?:deck ?name|name|title|deck(?!.*,.*,))[ *]*[:=][ \t]*([^\r\n]*)")
_LABEL = re.compile(r"(?i)\W*(author|by|player|date|version|format|notes?|description) *[:=]")


def read_file(path: Path) -> Reading:
    """Raises a `ValueError` whose message completes "it cannot be read: ..."."""
    try:
        require(not path.is_dir(), "it is a folder")
        with path.open("rb") as file:
            raw = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"it cannot be opened ({cause(error)})") from None
    require(len(raw) <= _MAX_BYTES, _TOO_LARGE)
    require(not raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")), _DOCUMENT)
    # A list is too short for `best()`, which takes some for Chinese and some UTF-8 for cp1252.
    allowed = _ENCODINGS + ["utf_16_le", "utf_16_be"] * (b"\0" in raw.rstrip(b"\0"))
    found = from_bytes(raw, cp_isolation=allowed, threshold=99)
    for match in sorted(found, key=lambda it: it.encoding != "utf_8"):
        if "\0" not in (text := str(match).rstrip("\0")):
            return read_list(text, path.stem)
    raise ValueError("it is not text")


def read_list(text: str, untitled: str = "") -> Reading:
    require(len(text[: _MAX_BYTES + 1].encode(errors="replace")) <= _MAX_BYTES, _TOO_LARGE)
    require(text.strip(), "it is empty")
    if re.search(rf'"format"\s*:\s*"{FORMAT}', text) and (start := text.find("{")) >= 0:
        # Pasted from a chat, it comes in a fence, or after a remark.
        deck = decode_deck("\n" * text.count("\n", 0, start) + text[start:].rstrip().rstrip("`"))
        return Reading(deck.name or untitled, [Entry(1, *each) for each in deck.counts.items()])
    # An exported list opens with its name, which is text even if it looks like markup.
    exact = _TITLE.match(text[:200]) if text.startswith("Deck name: ") else None
    reading = Reading(exact[1] if exact else "")
    _Reader(reading).read(plain_rows(text[exact.end() :] if exact else text))
    found = reading.entries or reading.problems or reading.has_sideboard
    require(found or exact, "it names no NSNations card")
    reading.title = reading.title or untitled
    return reading


class _Reader:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._doubtful = reading, list[Row]()
        self._claimed = 0  # The cards that the list speaks of, the misspelt ones too.

    def read(self, lines: list[Row]) -> None:
        reading, rows = self._reading, self._main_deck(lines)
        opening = rows[0] if rows and not reading.title else None
        for row in rows[bool(opening) :]:
            self._read_row(row)
        if opening:
            spaced = all(row.line != opening.line + 1 for row in lines)
            self._read_opening(opening, spaced and len(rows) > 1 and rows[1].line > opening.line)
        self._settle_doubts(any(row.has_card and not row.numbers for row in rows))
        reading.entries.sort(key=lambda entry: entry.line)
        self._check_totals(reading.entries)
        for remarks in (reading.problems, reading.passed_over):
            remarks.sort(key=lambda remark: remark.line)

    def _main_deck(self, rows: list[Row]) -> list[Row]:
        for row in rows:
            title = _TITLE.match(row.text)
            if title or (row.comment and row is rows[0] and not is_heading(row.text)):
                name = title[1] if title else row.text
                self._reading.title = self._reading.title or name.strip(' \t,;"')
            row.comment = row.comment or bool(title or _LABEL.match(row.text))
        fill_cells([row for row in rows if not row.comment])
        leave_out_other_boards(rows)
        for row in rows:
            counted = re.search(r"(\d+)x? (\w[^,]*)", row.text[:200]) if row.comment else None
            if row.left_out:
                self._say(row, f"{quoted(row.left_out)} is left out: it is not in the main deck.")
                self._reading.has_sideboard |= row.has_card or bool(re.search(r"\d", row.left_out))
            elif counted and card_named(counted[2]):
                self._say(row, f"{quoted(row.text)} is read as a remark, and not as cards.")
        return [row for row in rows if not row.comment and row.left_out != row.text]

    def _read_opening(self, row: Row, spaced: bool) -> None:
        """The first row is read last, because the rest shows whether it can be a title."""
        alike = max((likeness(cell.name) for cell in row.cells), default=0)
        is_card = row.has_card or alike >= MISSPELT
        spare = self._claimed == DECK_SIZE and not (is_card and row.numbers)
        all_counted = self._claimed > len(self._reading.entries) + len(self._reading.problems)
        if not (spare and (not is_card or (spaced and all_counted)) and not is_heading(row.text)):
            if spare and row.has_card and len(row.cells) == 1 and all_counted:
                fix = f"Write “Deck: {row.text}” or “1 {row.text}”."
                return self._object(row, f"{quoted(row.text)} could be the title or a card. {fix}")
            self._read_row(row)
            if row not in self._doubtful or row.numbers or (alike >= SIMILAR and not all_counted):
                return None
            self._doubtful.remove(row)
        self._reading.title = row.text.strip(' \t,;:|=-*_"')
        return self._say(row, f"{quoted(row.text)} is read as the title.")

    def _read_row(self, row: Row) -> None:
        names = card_cells(row)
        bare = [cell.number for cell in row.cells if not cell.name]
        uncounted = [cell for cell in names if not cell.number]
        if not names:
            if [cell.name for cell in row.cells] == [""] and whole(bare[0]) in LEGAL_COUNTS:
                self._object(row, f"the count {bare[0]} has no card beside it.")
            elif not all(is_heading(cell.name) for cell in row.cells):
                self._doubtful.append(row)
            elif row.numbers[1:] or not any(map(str.isalpha, row.text)):
                self._say(row, f"{quoted(row.text)} has no card beside it, and is not counted.")
        elif "~~" in row.text:
            self._object(row, f"{quoted(names[0].name)} is struck out. Delete it, or the marks.")
        elif row.ordinal is not None:
            fix = f"Write “{row.ordinal}x {names[0].name}” or “1x {names[0].name}”."
            self._object(row, f"{row.ordinal} could be a count or the line's number. {fix}")
        elif bare and len(bare) != len(uncounted):
            fix = "Keep one count for each card, or head its column “Count”."
            self._object(row, f"it is not clear what {listed(row.numbers[:6])} count. {fix}")
        elif row.needs_count and uncounted and not bare:
            self._object(row, f"{quoted(uncounted[0].name)} has no count. Write one, or 0.")
        else:
            if uncounted == names and row.numbers and not bare:
                self._say(row, f"{quoted(row.text)} is read as one copy, whatever its number is.")
            for cell in names:
                self._read_card(row, cell, cell.number or (bare.pop(0) if bare else "1"))

    def _read_card(self, row: Row, cell: Cell, number: str) -> None:
        if (copies := whole(number)) is None or copies > LARGEST_COUNT:
            self._object(row, f"{quoted(number)} is not a number of copies of {quoted(cell.name)}.")
            return
        self._claimed += copies
        if cell.card:
            self._reading.entries.append(Entry(row.line, cell.card, copies))
        else:
            message, card = suggest(cell.name)
            self._object(row, message, Entry(row.line, card, copies) if card else None)

    def _settle_doubts(self, one_a_line: bool) -> None:
        """Unknown words are a heading, unless cards are missing and they could be one."""
        short = self._claimed < DECK_SIZE and bool(self._reading.entries)
        for row in self._doubtful:
            cell = next(cell for cell in row.cells if not is_heading(cell.name))
            card_like = one_a_line or row.numbers or likeness(cell.name) >= SIMILAR
            if short and card_like and not row.is_heading:
                self._read_card(row, cell, [*row.numbers, "1"][0])
            else:
                self._say(row, f"{quoted(row.text)} is read as a heading or a remark.")

    def _check_totals(self, entries: list[Entry]) -> None:
        problems, totals = self._reading.problems, dict.fromkeys(CARDS, 0)
        for line, card, copies in entries:
            totals[card] += copies
            if 0 < totals[card] - LARGEST_COUNT <= copies:
                message = f"this makes more than {LARGEST_COUNT} copies of {CARDS[card].name}."
                problems.append(Remark(line, message))
        # Magic Online marks a sideboard with nothing but a blank line.
        gaps = [n for n, (a, b) in enumerate(pairwise(entries), start=1) if b.line > a.line + 1]
        if len(gaps) == 1 and sum(entry.copies for entry in entries[: gaps[0]]) == DECK_SIZE:
            message = "this stands apart from a whole deck. If it is a sideboard, head it as one."
            problems += [Remark(it.line, message, it) for it in entries[gaps[0] :]]
            del entries[gaps[0] :]

    def _object(self, row: Row, message: str, fix: Entry | None = None) -> None:
        self._reading.problems.append(Remark(row.line, message, fix))

    def _say(self, row: Row, message: str) -> None:
        self._reading.passed_over.append(Remark(row.line, message))
