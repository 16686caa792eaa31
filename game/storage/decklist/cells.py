"""Cutting a line into cells, each a name, a count or both. Spreadsheet headers guide the cuts."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.storage.decklist.names import card_named, words_of

_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_NUMBER = rf"[-−]?\d+(?:[.,/–-]\d+)*|\b(?:{'|'.join(_NUMBER_WORDS)})\b"
_TIMES = r"(?:[x×✕✖*]|cop(?:y|ies)(?: of)?|pcs)"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_TIMES}? *(?P<count>{_NUMBER}) *{_TIMES}?(?P<name>)",
        rf"(?P<count>{_NUMBER}) *{_TIMES}(?P<name>.+)",
        rf"{_TIMES}? *(?P<count>{_NUMBER})(?P<name>.+)",
        rf"(?P<name>.+?) ?{_TIMES} *(?P<count>{_NUMBER})",
        rf"(?P<name>.*?\D)(?P<count>{_NUMBER}) *{_TIMES}?",
    )
]
_LONGEST_CELL = 80
_WRAPPING = " \t\"'“”‘’*_~<>"
_DELIMITERS = "\t|;,"
_ASIDE = re.compile(r" [-–—/]+ |[—:=()\[\]{}]|\.{3,}")
_TRAILING_COMMENT = re.compile(r" (?:#(?!\d)|//|<-).*")
_COUNT_HEADERS = {"count", "qty", "quantity", "copies", "amount", "x", "cnt", "many"}
_NAME_HEADERS = {"card", "cards", "name", "id", "cardname", "nation"}
_OTHER_HEADERS = {
    "type", "kind", "category", "defense", "defence", "def", "attack", "atk", "resistance",
    "damage", "cost", "ability", "text", "note", "notes", "comment", "comments", "row", "index",
}  # fmt: skip


class Cell(NamedTuple):
    text: str
    name: str
    """Empty if the cell is only a count."""
    number: str
    """The count as it was written, or empty."""
    card: str | None = None
    aside: bool = False
    """In brackets or after a dash, where remarks go."""

    @property
    def insists(self) -> bool:
        """Written as only a card is: "4 Name" or "Name x4", unlike "Season 3"."""
        return bool(re.match(r"\d\d?[^\d./-]|.*[x×] ?\d\d?$", self.text, re.IGNORECASE))


class Header(NamedTuple):
    delimiter: str
    roles: tuple[str, ...]
    """For each column: count, name, other or unknown."""


def whole(number: str) -> int | None:
    """Spreadsheets write 4 as "4.0" or "4,00". "4.000" could be thousands."""
    match = re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", _NUMBER_WORDS.get(number.lower(), number))
    return int(match[1]) if match else None


def header_in(text: str) -> Header | None:
    delimiter = max(_DELIMITERS, key=text.count)
    fields = _fields(text, delimiter)
    roles = tuple(map(_role, fields))
    named = len(fields) > 1 and {"count", "name"} & set(roles)
    if not named or any(cell.card or cell.number for cell in cells_in(text, None)):
        return None
    return Header(delimiter, roles)


def _role(field: str) -> str:
    words = set(words_of(field))
    if words & _COUNT_HEADERS:
        return "count"
    if words & _OTHER_HEADERS:
        return "other"
    return "name" if words and words <= _NAME_HEADERS else "unknown"


def _fields(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])


def cells_in(text: str, header: Header | None) -> list[Cell]:
    if header and header.delimiter in text:
        fields = _wanted(_fields(text, header.delimiter), header.roles)
    else:
        # Where something else parts the columns, a comma between digits is a decimal mark.
        cuts = r"[\t|;]|(?<!\d),|,(?!\d)" if re.search(r"[\t|;]", text) else ","
        fields = re.split(cuts, _TRAILING_COMMENT.sub("", text))
    return [cell for field in fields for cell in _cells(field)]


def _wanted(fields: list[str], roles: tuple[str, ...]) -> list[str]:
    unwanted = {"other", "unknown"} if {"count", "name"} <= set(roles) else {"other"}
    columns = zip(fields, roles + ("unknown",) * len(fields), strict=False)
    kept = [field for field, role in columns if role not in unwanted]
    # A row that has slipped sideways is read whole, so that its card is not lost.
    slipped = any(_cell(field).card for field in fields) and not any(_cell(f).name for f in kept)
    return fields if slipped else kept


def _cells(field: str) -> Iterator[Cell]:
    if card_named(field):
        yield _cell(field)
        return
    pieces = [piece for piece in _ASIDE.split(field) if re.search(r"[^\W_]", piece)]
    for place, piece in enumerate(pieces):
        yield _cell(piece)._replace(aside=place > 0)


def _cell(piece: str) -> Cell:
    text = piece.lstrip(_WRAPPING).rstrip(_WRAPPING + ".!")
    readings = []
    for form in _FORMS if len(text) <= _LONGEST_CELL else ():
        if match := form.fullmatch(text):
            name, number = match["name"].strip(" .-–_*\"'"), match["count"]
            readings.append(Cell(text, name, number, card_named(name, plural=number != "1")))
    readings.append(Cell(text, text, "", card_named(text)))
    return next((cell for cell in readings if cell.card), readings[0])
