"""Cutting a line into cells, each a name, a count or both. Set marks are no part of them."""

import csv
import re

from game.games.nsnations.storage.decklist.findings import Cell, Row
from game.games.nsnations.storage.decklist.names import (
    MISSPELT,
    SIMILAR,
    card_named,
    is_heading,
    likeness,
    nearest,
)

_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_NUMBER = rf"[-−]?\d+(?:[.,/–-]\d+)*|\b(?:{'|'.join(_NUMBER_WORDS)})\b"
_TIMES = r"(?:[x×✕✖*]|cop(?:y|ies)(?: of)?|pcs)"
SET_CODE = r"(?-i:(?!X\d+\b|\d+X\b|QTY|CNT|PCS)(?=\d*[A-Z])[A-Z\d]{2,5})\b"
_SET_MARK = re.compile(
    rf"[(\[]{SET_CODE}[ :#|-]+\d\w*[)\]]|(?<![\w-]){SET_CODE}-[A-Z]*\d\d\w*|\*[EF]\*|\^[^^]*\^"
    r"|(?<=\D[ (])(?:#\d\d+|\d+/\d\d+)\b|(?<=[)\]]) \d+(?= [x×]\d)|\((?:0\d\d|\d{4})\)"
)
_FORMS = [
    rf"{_TIMES}? *(?P<count>{_NUMBER}) *{_TIMES}?(?P<name>)",
    rf"(?P<count>{_NUMBER}) *{_TIMES}(?P<name>.+)",
    rf"{_TIMES}? *(?P<count>{_NUMBER})(?P<name>.+)",
    rf"(?P<name>.+?) ?{_TIMES} *(?P<count>{_NUMBER})",
    rf"(?P<name>.*?\D)(?P<count>{_NUMBER}) *{_TIMES}?",
    rf"(?P<count>\d+){_TIMES}? (?P<name>.+?)(?: {SET_CODE}(?:[ -]#?\d\w*)?| [#<].*)",
    rf"(?P<count>\d+){_TIMES}? {SET_CODE}(?: \d+)? (?P<name>.+)",
]
_WRAPPING = " \t\"'“”‘’*_~<>"
_ASIDE = re.compile(r" [-–—/]+ |[—:=()\[\]{}]|\.{3,}")


def whole(number: str) -> int | None:
    """Spreadsheets write 4 as "4.0" or "4,00". "4.000" could be thousands."""
    match = re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", _NUMBER_WORDS.get(number.lower(), number))
    return int(match[1]) if match else None


def fields_in(text: str, delimiter: str = "") -> list[str]:
    if delimiter:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    # Where something else parts the columns, a comma between digits is a decimal mark.
    cuts = r"[\t|;]|(?<!\d),|,(?!\d)" if re.search(r"[\t|;]", text) else ","
    return re.split(cuts, _SET_MARK.sub(" ", re.sub(r" (?:#(?!\d)|//|<-).*", "", text)))


def cells_in(fields: list[str]) -> list[Cell]:
    cells = []
    for field in fields:
        pieces = [field] if card_named(field) else _ASIDE.split(_SET_MARK.sub(" ", field))
        worded = (piece for piece in pieces if re.search(r"[^\W_]", piece))
        cells += [_cell(piece)._replace(aside=place > 0) for place, piece in enumerate(worded)]
    return cells


def _cell(piece: str) -> Cell:
    text = piece.lstrip(_WRAPPING).rstrip(_WRAPPING + ".!")
    readings = []
    for form in _FORMS if len(text) <= 80 else ():
        if match := re.fullmatch(form, text, re.IGNORECASE):
            name, number = match["name"].strip(" .-–_*\"'"), match["count"]
            readings.append(Cell(text, name, number, card_named(name, plural=number != "1")))
    is_set = re.fullmatch(SET_CODE, text) and whole(text) is None
    readings.insert(0 if is_set else len(readings), Cell(text, text, "", card_named(text)))
    return next((cell for cell in readings if cell.card), readings[0])


def card_cells(row: Row) -> list[Cell]:
    """The cells that name a card, or try to."""
    words = [it for it in row.cells if it.card or not (is_heading(it.name) or row.is_heading)]
    names = [cell for cell in words if cell.card or _tries_to_be_card(cell, row)]
    beside_count = len(row.numbers) == 1 and any(not (it.name or it.aside) for it in row.cells)
    if len(names) == 2 and not any(cell.number for cell in names):
        # One card's id and name, unlike "Kraven, Kraven".
        same = len({cell.card or nearest(cell.name)[0][0] for cell in names}) == 1
        if same and (beside_count or names[0].name != names[1].name):
            return [min(names, key=lambda cell: bool(cell.card))]
    return names or (words[:1] if beside_count else [])


def _tries_to_be_card(cell: Cell, row: Row) -> bool:
    if cell.aside and row.has_card:
        return bool(cell.number) and likeness(cell.name) >= MISSPELT
    # Only a card is written as "4 Name" or "Name x4", unlike "Season 3".
    insists = cell.number and re.match(r"(?i)\d\d?[^\d./-]|.*[x×] ?\d\d?$", cell.text)
    in_a_list = len({it.card for it in row.cells if it.card}) > 1
    if insists or (in_a_list and not row.text.startswith(f"{cell.text}:")):
        return True
    return likeness(cell.name) >= (SIMILAR if cell.number else MISSPELT)
