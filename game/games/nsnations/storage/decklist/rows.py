"""A list as rows of cells, with its headers, line numbering and collector numbers taken off."""

import re
from itertools import accumulate, groupby, pairwise, zip_longest

from game.core.errors import require
from game.games.nsnations.rules.decks import MOST_COPIES
from game.games.nsnations.storage.decklist.cells import SET_CODE, cells_in, fields_in, whole
from game.games.nsnations.storage.decklist.findings import Row
from game.games.nsnations.storage.decklist.markup import TOO_MUCH
from game.games.nsnations.storage.decklist.names import (
    BOARD,
    MISSPELT,
    is_heading,
    likeness,
    words_of,
)

LEGAL_COUNTS = range(1, MOST_COPIES + 1)
_MOST_CELLS = 1500
_ORDINAL = re.compile(r"\s*(?:#(\d{1,3})[.):]?\s|(\d{1,3})(?:\.(?!\d)|\)))\s*(?=\S)")
_CODE = rf"[(\[|]{SET_CODE}[)\]|]"
_ROLES = {
    "flag": rf"(is|in) ({BOARD})|sideboarded",
    "board": rf"(qty )?({BOARD})( (qty|count|quantity|copies|cards?))?",
    "count": r"(?!tradelist).*\b(count|qty|quantity|copies|amount|x|cnt|many)\b.*",
    "other": r".*\b(type|kind|category|defen[sc]e|def|attack|atk|resistance|damage|cost|ability"
    r"|text|notes?|comments?|row|index|set|edition|collector)\b.*",
    "name": r"((cards?|name|id|cardname|nation)\b ?)+",
}


def fill_cells(rows: list[Row]) -> None:
    """A header, and a row of counts that has been given to its cards, become comments."""
    delimiter, roles, room = ",", list[str](), _MOST_CELLS
    for before, row in zip([None, *rows], rows, strict=False):
        likeliest = max("\t|;,", key=row.text.count)
        found = [_role(field) for field in fields_in(row.text, likeliest)]
        if marker := _ORDINAL.match(row.text):
            row.ordinal = int(marker[1] or marker[2])
        text = row.text[marker.end() if marker else 0 :]
        row.cells, row.needs_count = cells_in(fields_in(text)), "count" in roles
        heads = set(found) & ({"name"} if found[0] == "board" else {"count", "name", "board"})
        if heads and sum(map(bool, found)) > 1 and not (row.has_card or row.numbers):
            # A board's heading spans the blank ones after it, and a second header below it.
            above = roles if before and not before.text else []
            roles = [old if old == "board" else new for new, old in zip_longest(found, above)]
            roles = list(accumulate([*roles, ""], lambda a, b: b or ("board" * (a == "board"))))
            delimiter, row.cells, row.text, row.comment = likeliest, [], "", True
        elif roles and delimiter in text:
            _read_columns(row, fields_in(text, delimiter), roles)
        require((room := room - len(row.cells)) >= 0, TOO_MUCH)
        row.text = row.text.strip()
    rows = [row for row in rows if not row.comment]
    # Numbering starts at 1 and goes up by one, perhaps afresh under each heading.
    places = [0] + [row.ordinal for row in rows if row.ordinal is not None]
    in_order = all(after in (1, before + 1) for before, after in pairwise(places))
    for row in rows:
        row.ordinal = None if in_order or row.numbers or row.ordinal == 1 else row.ordinal
    _join_counts_across(rows)
    _drop_row_numbers(rows)
    _drop_collector_numbers(rows)
    # In a table with no header, a blank count is as unclear as in one with.
    with_cards = [row for row in rows if row.has_card]
    columned = [row for row in with_cards if any(not (it.name or it.aside) for it in row.cells)]
    for row in with_cards if 2 * len(columned) > len(with_cards) else ():
        row.needs_count = True


def _role(field: str) -> str:
    words = " ".join(words_of(field[:80]))
    return next((role for role, form in _ROLES.items() if re.fullmatch(form, words)), words and "?")


def _read_columns(row: Row, fields: list[str], roles: list[str]) -> None:
    columns = list(zip(fields, roles + [""] * len(fields), strict=False))
    stray = any(cell.card for cell in cells_in([field for field, role in columns if not role]))
    unwanted = {"other", "?", "?" if stray else ""} if {"count", "name"} <= {*roles} else {"other"}
    kept, apart, flagged = list[str](), list[str](), False
    for field, role in columns:
        if role in ("board", "flag"):
            apart += [field] * (not re.fullmatch(r"(?i)\W*(0|no?|false)?\W*", field))
            flagged |= field in apart and (role == "flag" or field.lower() in ("yes", "true", "x"))
        elif role not in unwanted:
            kept += [field] * (role != "name" or not re.fullmatch(r"\d{3,}", field))
    cells = cells_in(kept)
    named = any(cell.name for cell in cells)
    only_apart = not named or (apart[-1:] and whole(apart[-1]) and not any(c.number for c in cells))
    if apart:
        row.left_out = row.text.strip() if flagged or only_apart else f"Side: {' '.join(apart)}"
    # A row that has slipped sideways is read whole, so that its card is not lost.
    row.cells = cells if named or not row.has_card else row.cells


def _join_counts_across(rows: list[Row]) -> None:
    """Cards along one row may have their counts along the next, or the one before."""
    for pair in pairwise(rows):
        cards, counts = sorted(pair, key=lambda row: not row.has_card)
        labels = {_role(cell.name) for cell in counts.cells if cell.name}
        bare = cards.has_card and cards.cells[1:] and not cards.numbers
        if bare and counts.numbers[1:] and labels <= {"count"}:
            cards.cells += [cell for cell in counts.cells if not cell.name]
            counts.cells, counts.comment = [], True


def _drop_row_numbers(rows: list[Row]) -> None:
    """A first column that only counts the rows is no count of copies."""
    with_cards = [row for row in rows if row.numbers and row.has_card]
    numbered = [row for row in rows if row.cells and whole(row.cells[0].number) is not None]
    twice = all(row.numbers[1:] and not re.search(_CODE, row.text) for row in with_cards)
    twice &= any(whole(row.numbers[-1]) in LEGAL_COUNTS for row in with_cards)
    # Along a run of consecutive numbers, each is the same distance from its place.
    runs = groupby(enumerate(numbered), lambda it: (whole(it[1].cells[0].number) or 0) - it[0])
    run = max(([row for _, row in each] for _, each in runs), key=len, default=[])
    if len(run) > (1 if twice else MOST_COPIES) and sum(r.has_card for r in run) == len(with_cards):
        for row in run:
            row.cells[:1] = [row.cells[0]._replace(number="")] if row.cells[0].name else []


def _drop_collector_numbers(rows: list[Row]) -> None:
    """The 11 of "4 Kraven (NSN) 11". With no other count, it is one if most are too large."""
    found = [
        (row, mark, cell)
        for row in rows
        for mark, cell in pairwise(row.cells)
        if re.fullmatch(r"#?\d+[a-wyz★]?", cell.text) and not (mark.number or is_heading(mark.name))
        if likeness(mark.name) < MISSPELT
    ]
    too_large = 2 * sum(whole(it.number) not in LEGAL_COUNTS for *_, it in found) > len(found)
    for row, mark, cell in found:
        spare = len(row.numbers) > max(1, sum(bool(it.card) for it in row.cells))
        if spare or (too_large and re.fullmatch(rf"{SET_CODE}|[a-z]{{3}}", mark.text)):
            row.cells = [it for it in row.cells if it is not cell]
